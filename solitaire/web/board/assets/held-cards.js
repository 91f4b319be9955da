// The cards that the player has picked up, whether by pointer or by keyboard.

/** @import {Board} from "./board.js" */
/** @import {Choice} from "./move-choices.js" */
/** @import {Card, Game, Spot} from "./types.js" */
import { gettext } from "../../shell/assets/language.js";
import { candidates, movesOf } from "./move-choices.js";
import { hush, tell } from "./messages.js";
import { cardAt, topOf, writeMove } from "./notation.js";
import { pileTitle } from "./pile-names.js";
import { isOutOfReach, ways } from "./ways.js";

/**
 * @typedef {object} Playable a live game, a lesson or a puzzle
 * @property {Game} game
 * @property {string[] | null} legal
 * @property {(move: string) => void} play
 * @property {(choice: Choice, onNone?: (game: Game) => void) => void} playChosen
 */

/** @param {Card} card */
const noMove = (card) => gettext("%(card)s has no move just now.", { card: String(card) });

export class Hand {
  /** @type {(Spot & {card: string}) | null} */
  held = null;

  /** @param {Board} board @param {Playable} live */
  constructor(board, live) {
    this.board = board;
    this.live = live;
  }

  /** The piles that take these cards; none while that is unknown. @param {Spot | null} spot */
  targets(spot = this.held) {
    return spot ? movesOf(this.board.piles, this.live.legal ?? [], spot).map(({ to }) => to) : [];
  }

  /**
   * Whether the held cards are known to go there. Any foundation stands for the right one, unless
   * the game has the player choose.
   * @param {string} pile
   */
  fits(pile) {
    const anyHome = pile[0] === "f" && !ways.named;
    return this.targets().some((to) => to === pile || (anyHome && to[0] === "f"));
  }

  /**
   * Any face-up card in reach can be tried, so that the server can say why it does not move.
   * @param {Spot} spot
   */
  pickUp(spot) {
    hush(); // a message may lie over the cards
    const { piles } = this.board;
    const from = spot.pile === "w" ? topOf(piles, "w") : spot;
    const card = cardAt(piles, from);
    const settled = from.pile[0] === "f" && !this.targets(from).length;
    const free = card && !settled && !isOutOfReach(piles, from);
    this.held = free && this.live.game.status === "active" ? { ...from, card } : null;
    this.refresh();
    return this.held;
  }

  /** As `pickUp`, but says why if there is nothing to take. @param {Spot} spot */
  reachFor(spot) {
    if (this.pickUp(spot) || this.live.game.status !== "active") return this.held;
    const card = cardAt(this.board.piles, spot);
    if (card && spot.pile[0] !== "f") tell(gettext("%(card)s is covered. It plays once no card lies on it.", { card }));
    else if (card) tell(noMove(card));
    else if (spot.index < 0) tell(gettext("%(pile)s is empty.", { pile: pileTitle(spot.pile) }));
    else tell(gettext("That card is face down. It turns up once the cards on it have moved."));
    this.#shake(spot);
    return null;
  }

  letGo() {
    this.held = null;
    this.refresh();
  }

  /** @param {string} pile */
  putOn(pile) {
    const { held } = this;
    this.letGo();
    if (!held || held.pile === pile) return;
    const move = writeMove(this.board.piles, held, pile);
    const isDeal = held.pile === "s" && pile === "w" && !this.live.legal?.includes(move);
    this.live.play(isDeal ? "deal" : move);
  }

  /** Makes the held card's obvious move, or only its move home. @param {"obvious" | "home"} type */
  playObvious(type = "obvious") {
    const { held } = this;
    this.letGo();
    if (!held) return;
    const { card } = held;
    const choice = { type, from: held };
    this.live.playChosen(choice, (game) => {
      const { length } = candidates(game, choice);
      if (length > 1) {
        this.pickUp(held);
        return tell(gettext("%(card)s has more than one move. Choose among the marked places.", { card }));
      }
      if (length) {
        // The move is legal, but would set the base rank.
        this.pickUp(held);
        const question = gettext("Start every foundation from the rank of %(card)s? If so, put it on a foundation.", { card });
        return tell(question, { lasting: true });
      }
      tell(type === "home" ? gettext("%(card)s cannot go to a foundation just now.", { card }) : noMove(card));
      this.#shake(held);
    });
  }

  /** Puts back a card that turns out to have no move at all. @param {Spot & {card: Card}} spot */
  sayIfUseless(spot) {
    const { piles, legal } = this.live.game;
    if (this.held?.card !== spot.card || movesOf(piles, legal, spot).length) return;
    this.letGo();
    tell(noMove(spot.card));
    this.#shake(spot);
  }

  turnStock() {
    this.letGo();
    if (this.board.slots.s) this.live.playChosen({ type: "turn" });
  }

  /** Marks the held cards and their targets, after any change to either. */
  refresh() {
    const { piles } = this.board;
    if (this.held && cardAt(piles, this.held) !== this.held.card) this.held = null;
    this.board.mark("held", [this.held]);
    this.board.mark(
      "target",
      this.targets().map((pile) => topOf(piles, pile)),
    );
  }

  /** @param {Spot} spot */
  #shake(spot) {
    for (const card of this.board.cardsFrom(spot)) {
      this.board.animate(card, { rotate: ["0deg", "-2.5deg", "2.5deg", "0deg"] }, 220);
    }
  }
}
