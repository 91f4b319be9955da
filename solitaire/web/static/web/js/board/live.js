// A game in progress: what the server has confirmed, and the moves that are queued behind it.

/** @import {Game, Piles, Shape} from "./types.js" */
import { Problem, get } from "../api.js";
import { Connection } from "./connection.js";
import { guess } from "./guess.js";
import { History } from "./history.js";
import { cardAt, isTurn, locate } from "./notation.js";

const REMEMBERED_UNDOS = 100;

/**
 * @typedef {object} Order something that the player asked for, waiting in the queue
 * @property {(game: Game) => string[]} choose gives its moves, once all earlier orders are answered
 * @property {string[]} shown the moves to show meanwhile
 * @property {boolean} [futile] sent only to hear why the server refuses it
 * @property {boolean} [automatic] made for the player, as part of the turn before
 * @property {boolean} [finishing] stays in the queue for as long as it has moves to give
 */

/**
 * @typedef {object} Listeners
 * @property {() => void} onChange
 * @property {(before: Game, moves: string[]) => void} onConfirm with this page's own moves
 * @property {(problem: Problem) => void} onRefusal
 * @property {(online: boolean) => void} onStatus
 */

export class LiveGame {
  /** @type {Order[]} */
  #queue = [];
  /** @type {Piles[]} */
  #past = [];
  /** @type {Game | null} */
  #pushed = null;
  #draining = Promise.resolve();
  #shape;
  #listeners;
  #connection;

  /** @param {Game} game @param {Shape} shape @param {Listeners} listeners */
  constructor(game, shape, listeners) {
    this.game = game;
    this.history = new History(game);
    this.#shape = shape;
    this.#listeners = listeners;
    this.#connection = new Connection(game.id, (pushed) => this.#hear(pushed), listeners.onStatus);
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
      return guess(piles, move, this.#shape.draw);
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
    return this.#queue.some((order) => order.finishing);
  }

  /** Resolves once the queue is empty. */
  settled() {
    return this.#draining;
  }

  /** A move or a command. @param {string} move @param {{automatic?: boolean}} options */
  play(move, { automatic = false } = {}) {
    if (move === "undo") return this.undo();
    const cardOf = (/** @type {Piles} */ piles) => {
      const from = locate(piles, move)?.from;
      return from && cardAt(piles, from);
    };
    const meant = cardOf(this.piles);
    const futile = move !== "resign" && this.legal !== null && !this.legal.includes(move);
    this.#order({
      // A move names piles, so it is dropped if a guess was wrong and another card lies there.
      choose: (game) => (cardOf(game.piles) === meant ? [move] : []),
      shown: futile || move === "resign" ? [] : [move],
      futile,
      automatic,
    });
  }

  /**
   * Plays the move that `pick` chooses from the legal ones, once the server has listed them.
   * @param {(game: Game) => string | null} pick
   */
  playChosen(pick) {
    if (this.legal) {
      const move = pick(this.game);
      if (move) this.play(move);
    } else {
      this.#order({ choose: (game) => [pick(game) ?? []].flat(), shown: [] });
    }
  }

  /** Takes back the latest move, with the safe cards that followed it. */
  undo() {
    this.#order({
      choose: (game) => (game.can_undo ? this.history.undos : []),
      shown: this.busy ? ["undo"] : this.history.undos,
    });
  }

  redo() {
    this.#order({ choose: () => this.history.redos, shown: this.#showable(this.history.redos) });
  }

  /** Plays to the win. Through a stock, the server gives the way up to each unseen card in turn. */
  finish() {
    const choose = (/** @type {Game} */ game) => game.finish ?? game.towards_finish ?? [];
    this.#order({ choose, shown: this.#showable(choose(this.game)), finishing: true });
  }

  /** Those of a list that can be guessed: nothing is known past a deal. @param {string[]} moves */
  #showable(moves) {
    return this.busy ? [] : moves.slice(0, moves.findIndex(isTurn) + 1 || moves.length);
  }

  /** @param {Order} order */
  #order(order) {
    if (this.game.status !== "active") return;
    this.#queue.push(order);
    this.#listeners.onChange();
    if (this.#queue.length === 1) this.#draining = this.#drain();
  }

  async #drain() {
    while (this.#queue.length) {
      const [order] = this.#queue;
      const before = this.game;
      const moves = order.choose(before);
      try {
        const game = moves.length ? await this.#send(moves) : before;
        if (order.finishing && moves.length) order.shown = [];
        else this.#queue.shift();
        if (game.status !== "active") this.#queue = [];
        this.#confirm(game, moves, order.automatic);
      } catch (problem) {
        if (!(problem instanceof Problem)) throw problem;
        this.#queue = order.futile ? this.#queue.slice(1) : [];
        if (order.automatic) this.history.paused = true; // or it would be tried for ever
        if (this.#pushed) this.#hear(this.#pushed);
        this.#listeners.onChange();
        this.#listeners.onRefusal(problem);
      }
    }
    if (this.#pushed) this.#hear(this.#pushed);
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
        if (problem.body.seq > seq) this.#hear(await get(`/games/${this.game.id}`));
        throw problem;
      }
      const now = await get(`/games/${this.game.id}`);
      // Only a hint came between: it takes a seq but moves no card, so send the move again.
      if (now.moves === this.game.moves) return this.#send(moves, now.seq);
      this.#pushed = now;
      throw new Problem({
        ...problem.body,
        status: 409,
        code: "stale",
        detail: "The game moved on in another window.",
      });
    }
  }

  /**
   * Takes in a pushed game once the queue is empty, as it may include a move that is still queued.
   * @param {Game} game
   */
  #hear(game) {
    if (this.busy) {
      if (game.seq >= (this.#pushed?.seq ?? 0)) this.#pushed = game;
      return;
    }
    this.#pushed = null;
    if (game.seq > this.game.seq) this.#confirm(game, []);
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
