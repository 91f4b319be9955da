// Moves as a player says them, by their cards: a replay's piles have no numbers.

/** @import {Piles} from "../../board/assets/types.js" */
/** @import {Shown} from "./steps.js" */
import { cardAt, locate, parseMove } from "../../board/assets/notation.js";
import { dealsQuickly, discards, ways } from "../../board/assets/ways.js";
import { andMore, commandName, shortCard } from "../../board/assets/wording.js";
import { element } from "../../shell/assets/dom.js";
import { gettext, pgettext } from "../../shell/assets/language.js";

const CARD = /\b([A2-9TJQK][CDHS])\b/;

/** "9H onto TS", for the move that led to a step. @param {Shown[]} steps @param {number} index */
export function phrase(steps, index) {
  if (index === 0) return steps[0].midway ? gettext("From here") : gettext("The deal");
  const { move = "undo", piles: after } = steps[index];
  if (move === "deal" && ways.closes_up) return pgettext("the cards slide together", "Close up");
  const turned = move === "deal" && dealsQuickly && after[ways.deals_to[0]].at(-1);
  if (turned && ways.open_stock) return gettext("%(card)s to the waste", { card: turned });
  if (turned) return gettext("Turn up %(card)s", { card: turned });
  return parseMove(move) ? describeMove(steps[index - 1].piles, move) : commandName(move);
}

/** A move that is yet to be made. @param {Piles} piles @param {string} move */
export function describeMove(piles, move) {
  const { from, to, partner } = locate(piles, move) ?? {};
  if (!from || !to) return move === "deal" ? pgettext("move, in a sentence", "deal") : pgettext("move, in a sentence", "redeal");
  const [card, ...more] = piles[from.pile].slice(from.index).map(String);
  if (partner) return gettext("%(card)s with %(other)s", { card, other: String(cardAt(piles, partner)) });
  return ways.tap === "fills" ? intoGap(piles, card, to) : ontoPile(piles, andMore(card, more.length), to);
}

/** @param {Piles} piles @param {string} cards @param {string} pile */
function ontoPile(piles, cards, pile) {
  const top = piles[pile].at(-1);
  if (pile[0] === "f" && discards) return gettext("%(cards)s removed", { cards });
  const isPlain = ways.tap === "holds" && !ways.named;
  if (pile[0] === "f" && (isPlain || !top)) return gettext("%(cards)s to its foundation", { cards });
  if (pile[0] === "c") return gettext("%(cards)s to a cell", { cards });
  return top ? gettext("%(cards)s onto %(other)s", { cards, other: top }) : gettext("%(cards)s to an empty pile", { cards });
}

/** @param {Piles} piles @param {string} card @param {string} pile */
function intoGap(piles, card, pile) {
  const row = ways.rows.find((places) => places.includes(pile)) ?? [];
  const left = row[row.indexOf(pile) - 1];
  if (!left) return gettext("%(card)s to the start of a row", { card });
  return gettext("%(card)s after %(other)s", { card, other: String(piles[left][0]) });
}

/** The text with its cards drawn: "9♥ onto 10♠". @param {string} text */
export const withCards = (text) =>
  text
    .split(CARD)
    .map((part, place) =>
      place % 2 ? element("b", { "data-suit": part[1] }, shortCard(part)) : part,
    );
