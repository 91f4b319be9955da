// What a player has asked for, while it waits to be sent. Orders are kept in the browser's storage,
// so that closing or reloading the page loses none.

/** @import {Choice} from "./move-choices.js" */
/** @import {History} from "./undo-history.js" */
/** @import {Card, Game, Piles} from "./types.js" */
import { chosenMove } from "./move-choices.js";
import { cardAt, locate } from "./notation.js";

const PREFIX = "unsent:";
const KEPT_MS = 30 * 24 * 3600 * 1000;

/**
 * @typedef {{type: "move", move: string, card: Card} | {type: "undo"} | {type: "redo"}
 *   | {type: "finish"} | Choice} Intent
 *
 * @typedef {object} Order
 * @property {Intent} intent
 * @property {string[]} shown the moves to show meanwhile
 * @property {boolean} [futile] sent only to hear why the server refuses it
 * @property {boolean} [automatic] made for the player, as part of the turn before
 * @property {(game: Game) => void} [onNone] for when it turns out to have no move
 *
 * @typedef {object} Unsent
 * @property {Game} game as the server last confirmed it
 * @property {History} history
 * @property {Order[]} orders
 */

/** The card that a move takes, if it takes one, or both of a pair. @param {Piles} piles @param {string} move */
export function cardOf(piles, move) {
  const { from, partner } = locate(piles, move) ?? {};
  if (!from) return null;
  return partner ? `${cardAt(piles, from)}+${cardAt(piles, partner)}` : cardAt(piles, from);
}

/**
 * An order's moves, once all earlier orders are answered.
 * @param {Intent} intent
 * @param {Game} game
 * @param {History} history
 * @returns {string[]}
 */
export function movesFor(intent, game, history) {
  switch (intent.type) {
    case "move": // It names piles, so it is dropped if a guess was wrong and another card lies there.
      return cardOf(game.piles, intent.move) === intent.card ? [intent.move] : [];
    case "undo":
      return game.can_undo ? history.undos : [];
    case "redo":
      return history.redos;
    case "finish":
      return game.finish ?? game.towards_finish ?? [];
    default:
      return [chosenMove(game, intent) ?? []].flat();
  }
}

/** @param {Unsent} unsent */
export function keepUnsent(unsent) {
  const key = PREFIX + unsent.game.id;
  try {
    if (!unsent.orders.length) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify({ ...unsent, until: Date.now() + KEPT_MS }));
  } catch {
    // Storage is blocked or full, so orders last for this page only.
  }
}

/**
 * What an earlier page of this game left. Those of games that were never reopened are cleared out.
 * @param {string} id
 * @returns {Unsent | null}
 */
export function recallUnsent(id) {
  const read = (/** @type {string} */ key) => JSON.parse(localStorage.getItem(key) ?? "null");
  try {
    const unsent = read(PREFIX + id);
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX) && read(key).until < Date.now()) localStorage.removeItem(key);
    }
    return unsent;
  } catch {
    return null; // as above
  }
}
