// What Undo and Redo step through. A turn is a move and the safe cards that went home after it.
// The server knows only single moves, so turns are kept in the tab, where they outlast a reload.

/** @import {Card, Game} from "./types.js" */
import { cardAt, locate } from "./notation.js";

const KEPT_TURNS = 200;

export class History {
  /** @type {string[][]} */
  done = [];
  /** @type {string[][]} */
  undone = [];
  /** @type {Card[]} cards that the player has brought back from a foundation */
  takenBack = [];
  /** Whether safe cards wait for the player's next move, as they do after what may be an undo. */
  paused;
  #key;

  /** @param {Game} game */
  constructor(game) {
    this.#key = `history of ${game.id}`;
    this.paused = game.moves > 0;
    try {
      const { moves, history } = JSON.parse(sessionStorage.getItem(this.#key) ?? "{}");
      if (moves === game.moves) Object.assign(this, history);
    } catch {
      // Storage is blocked, so turns last for this page only.
    }
  }

  /** The commands that take back the latest turn. */
  get undos() {
    return this.done.at(-1)?.map(() => "undo") ?? ["undo"];
  }

  /** The moves of the turn that was last taken back. */
  get redos() {
    return this.undone.at(-1) ?? [];
  }

  /**
   * @param {Game} before
   * @param {string[]} moves this page's own, which the server has confirmed
   * @param {Game} after
   * @param {boolean} automatic whether they belong to the turn before
   */
  record(before, moves, after, automatic) {
    if (after.moves === before.moves) return;
    const elsewhere = after.moves !== before.moves + moves.length;
    this.paused = elsewhere || moves[0] === "undo";
    if (elsewhere) [this.done, this.undone] = [[], []];
    else if (moves[0] !== "undo") this.#advance(before, moves, automatic);
    else this.undone.push(this.done.pop() ?? [String(before.last_move)]);
    try {
      sessionStorage.setItem(this.#key, JSON.stringify({ moves: after.moves, history: this }));
    } catch {
      // As above.
    }
  }

  /** @param {Game} before @param {string[]} moves @param {boolean} automatic */
  #advance({ piles }, moves, automatic) {
    if (String(moves) === String(this.redos)) this.undone.pop();
    else this.undone = [];
    const turn = [...((automatic && this.done.pop()) || []), ...moves];
    this.done = [...this.done.slice(-KEPT_TURNS), turn];

    const located = locate(piles, moves[0]);
    if (!located) return;
    const card = cardAt(piles, located.from);
    if (located.from.pile[0] === "f") this.takenBack.push(card);
    if (located.to[0] === "f") this.takenBack = this.takenBack.filter((other) => other !== card);
  }
}
