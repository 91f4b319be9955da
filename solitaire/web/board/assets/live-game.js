// A game in progress: what the server has confirmed, and the moves that are queued behind it.

/** @import {Choice} from "./move-choices.js" */
/** @import {Intent, Order} from "./queued-moves.js" */
/** @import {Game, Piles} from "./types.js" */
import { Problem, get } from "../../shell/assets/api.js";
import { gettext } from "../../shell/assets/language.js";
import { chosenMove } from "./move-choices.js";
import { Connection } from "./connection.js";
import { guess } from "./optimistic-moves.js";
import { History } from "./undo-history.js";
import { isTurn } from "./notation.js";
import { cardOf, keepUnsent, movesFor, recallUnsent } from "./queued-moves.js";

const REMEMBERED_UNDOS = 100;

/**
 * @typedef {object} Listeners
 * @property {() => void} onChange
 * @property {(before: Game, moves: string[]) => void} onConfirm with this page's own moves
 * @property {(problem: Problem) => void} onRefusal
 * @property {(online: boolean) => void} onStatus
 */

export class LiveGame {
  /** Whether a pause hides the cards. No move is then made for the player. */
  covered = false;
  /** @type {Order[]} */
  #queue = [];
  /** @type {Piles[]} */
  #past = [];
  /** @type {Game | null} */
  #pushed = null;
  #draining = Promise.resolve();
  #listeners;
  #connection;

  /** @param {Game} game @param {Listeners} listeners */
  constructor(game, listeners) {
    this.game = game;
    this.history = new History(game);
    this.#listeners = listeners;
    this.#connection = new Connection(game.id, (pushed) => this.hear(pushed), listeners.onStatus);
  }

  /** The moves that the server has yet to confirm. */
  get shown() {
    return this.#queue.flatMap((order) => order.shown);
  }

  /** The position as the player should see it. */
  get piles() {
    const past = [...this.#past];
    return this.shown.reduce((piles, move) => {
      if (move === "undo") return past.pop() ?? piles;
      past.push(piles);
      return guess(piles, move);
    }, this.game.piles);
  }

  /** Null while the player is ahead of the server, which alone knows the rules. */
  get legal() {
    return this.#queue.every((order) => order.futile) ? this.game.legal : null;
  }

  get busy() {
    return this.#queue.length > 0;
  }

  get finishing() {
    return this.#queue.some(({ intent }) => intent.type === "finish");
  }

  /** Resolves once the queue is empty. */
  settled() {
    return this.#draining;
  }

  /**
   * Goes on from where the player's last page of this game stopped, if that left orders unsent.
   * The server then tells a resend from a game that has moved on, as it would have for that page.
   */
  resume() {
    const unsent = recallUnsent(this.game.id);
    if (!unsent) return;
    this.#pushed = this.game;
    this.game = unsent.game;
    Object.assign(this.history, unsent.history);
    this.#order(...unsent.orders);
  }

  /** A move or a command. @param {string} move @param {{automatic?: boolean}} options */
  play(move, { automatic = false } = {}) {
    if (move === "undo") return this.undo();
    const futile = move !== "resign" && this.legal !== null && !this.legal.includes(move);
    this.#order({
      intent: { type: "move", move, card: cardOf(this.piles, move) },
      shown: futile || move === "resign" ? [] : [move],
      futile,
      automatic,
    });
  }

  /**
   * Plays the chosen one of the legal moves, once the server has listed them.
   * @param {Choice} choice
   * @param {(game: Game) => void} [onNone]
   */
  playChosen(choice, onNone) {
    if (!this.legal) return this.#order({ intent: choice, shown: [], onNone });
    const move = chosenMove(this.game, choice);
    if (move) this.play(move);
    else onNone?.(this.game);
  }

  /** Takes back the latest move, with the safe cards that followed it. */
  undo() {
    this.#order({ intent: { type: "undo" }, shown: this.busy ? ["undo"] : this.history.undos });
  }

  redo() {
    this.#order({ intent: { type: "redo" }, shown: this.#showable(this.history.redos) });
  }

  /** Plays to the win. Through a stock, the server gives the way up to each unseen card in turn. */
  finish() {
    /** @type {Intent} */
    const intent = { type: "finish" };
    this.#order({ intent, shown: this.#showable(movesFor(intent, this.game, this.history)) });
  }

  /** Those of a list that can be guessed: nothing is known past a deal. @param {string[]} moves */
  #showable(moves) {
    return this.busy ? [] : moves.slice(0, moves.findIndex(isTurn) + 1 || moves.length);
  }

  /** @param {Order[]} orders */
  #order(...orders) {
    if (this.game.status !== "active") return;
    const idle = !this.busy;
    this.#queue.push(...orders);
    this.#keep();
    this.#listeners.onChange();
    if (idle) this.#draining = this.#drain();
  }

  #keep() {
    keepUnsent({ game: this.game, history: this.history, orders: this.#queue });
  }

  async #drain() {
    while (this.#queue.length) {
      const [order] = this.#queue;
      const before = this.game;
      const moves = movesFor(order.intent, before, this.history);
      try {
        if (!moves.length) order.onNone?.(before);
        const game = moves.length ? await this.#send(moves) : before;
        // A resend is answered with the game as it stands, which another window may have played on.
        if (game.moves > before.moves + moves.length) throw this.#overtakenBy(game);
        // A finish stays in the queue for as long as it has moves to give.
        if (order.intent.type === "finish" && moves.length) order.shown = [];
        else this.#queue.shift();
        if (game.status !== "active") this.#queue = [];
        this.#confirm(game, moves, order.automatic);
        this.#keep();
      } catch (problem) {
        if (!(problem instanceof Problem)) throw problem;
        this.#queue = order.futile ? this.#queue.slice(1) : [];
        // If the player has only been signed out, their orders wait until they are back.
        if (![401, 403].includes(problem.status)) this.#keep();
        if (order.automatic) this.history.paused = true; // or it would be tried for ever
        if (this.#pushed) this.hear(this.#pushed);
        this.#listeners.onChange();
        this.#listeners.onRefusal(problem);
      }
    }
    if (this.#pushed) this.hear(this.#pushed);
  }

  /** @param {string[]} moves @param {number} seq @returns {Promise<Game>} */
  async #send(moves, seq = this.game.seq) {
    try {
      return await this.#connection.send(seq, moves);
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      if (problem.code !== "stale") {
        // A competition may keep the moves before the refused one. The next move must follow
        // them, and their push comes later, or never while there is no socket.
        if (problem.body.seq > seq) this.hear(await get(`/games/${this.game.id}`));
        throw problem;
      }
      const now = await get(`/games/${this.game.id}`);
      // Only a hint came between: it takes a seq but moves no card, so send the move again.
      if (now.moves === this.game.moves) return this.#send(moves, now.seq);
      throw this.#overtakenBy(now);
    }
  }

  /** @param {Game} game */
  #overtakenBy(game) {
    this.#pushed = game;
    return new Problem({ status: 409, code: "stale", detail: gettext("The game moved on in another window.") });
  }

  /**
   * Takes in a pushed game once the queue is empty, as it may include a move that is still queued.
   * @param {Game} game
   */
  hear(game) {
    if (this.busy) {
      if (game.seq >= (this.#pushed?.seq ?? 0)) this.#pushed = game;
      return;
    }
    this.#pushed = null;
    const hasNewDeadline = game.seq === this.game.seq && game.deadline !== this.game.deadline;
    if (game.seq > this.game.seq || hasNewDeadline) this.#confirm(game, []);
  }

  /** @param {Game} game @param {string[]} moves */
  #confirm(game, moves, automatic = false) {
    const before = this.game;
    const made = game.moves - before.moves;
    if (made && made === moves.length && moves[0] === "undo") this.#past.splice(-made);
    else if (made > 1 || made > moves.length) this.#past = [];
    else if (made) this.#past = [...this.#past.slice(-REMEMBERED_UNDOS), before.piles];
    this.history.record(before, moves, game, automatic);
    this.game = game;
    if (game.status !== "active") this.#connection.close();
    this.#listeners.onConfirm(before, moves);
    this.#listeners.onChange();
  }
}
