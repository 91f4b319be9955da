// What one tap on a pile does, in the games where it does more than pick a card up or put it down.
// The pointer and the keyboard share it.

/** @import {Hand} from "./held-cards.js" */
/** @import {Spot} from "./types.js" */
import { gettext } from "../../shell/assets/language.js";
import { tell } from "./messages.js";
import { cardAt, topOf } from "./notation.js";
import { ways } from "./ways.js";

/**
 * @param {Hand} hand
 * @param {Spot} spot
 * @returns {boolean} whether the tap is dealt with; if not, it picks up or puts down as usual
 */
export function tapOnce(hand, spot) {
  if (spot.pile === "s") return onTheStock(hand);
  if (spot.pile[0] === "f" || hand.held?.pile === spot.pile) return false;
  if (hand.held?.pile === "s" && spot.pile === "w") return false;
  return TAPS[ways.tap]?.(hand, spot) ?? false;
}

/** @type {Record<string, (hand: Hand, spot: Spot) => boolean>} */
const TAPS = {
  plays(hand, spot) {
    if (hand.reachFor(spot)) hand.putOn("f1");
    return true;
  },

  pairs(hand, spot) {
    const first = hand.held;
    if (!first && !ways.alone.includes(cardAt(hand.board.piles, spot) ?? "")) return false;
    const second = hand.reachFor(spot);
    if (!second) return true;
    if (ways.alone.includes(second.card)) hand.putOn("f1");
    else if (first) {
      const misfit = hand.live.legal && !hand.fits(first.pile);
      hand.putOn(first.pile);
      // The server says why those two are no pair. Meanwhile the second may begin another.
      if (misfit) hand.pickUp(second);
    }
    return true;
  },

  removes(hand, spot) {
    if (spot.index < 0) return false;
    const from = hand.reachFor(spot);
    // A card that cannot leave stays in the hand, for it may go to a space.
    if (from) hand.live.playChosen({ type: "home", from }, () => hand.sayIfUseless(from));
    return true;
  },

  fills(hand, spot) {
    if (spot.index >= 0) {
      if (hand.reachFor(spot)) hand.playObvious();
      return true;
    }
    if (hand.held) return false;
    hand.live.playChosen({ type: "into", to: spot.pile }, ({ legal }) =>
      tell(
        legal.some((move) => move.endsWith(`-${spot.pile}`))
          ? gettext("Several cards fit that gap. Choose the card first.")
          : gettext("No card fits that gap."),
      ),
    );
    return true;
  },
};

/** An open stock's card is dealt at once, unless it has a move. Then a second tap deals it. @param {Hand} hand */
function onTheStock(hand) {
  const { held, board, live } = hand;
  const top = topOf(board.piles, "s");
  const showsACard = ways.open_stock && cardAt(board.piles, top) && held?.pile !== "s";
  if (!showsACard || (!held && live.legal && !hand.targets(top).length)) hand.turnStock();
  else if (!TAPS[ways.tap]?.(hand, top)) {
    const taken = hand.pickUp(top);
    if (taken) tell(gettext("Choose a partner for %(card)s, or the stock again to deal it.", { card: taken.card }));
  }
  return true;
}
