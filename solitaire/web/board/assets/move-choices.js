// Picks among the legal moves that the server listed.

/** @import {Card, Game, Piles, Spot} from "./types.js" */
import { cardAt, locate } from "./notation.js";
import { ways } from "./ways.js";

/**
 * What the player meant, where only the legal moves can tell which move that is. It is plain data,
 * so that it can wait in the browser's storage.
 * @typedef {{type: "turn"}
 *   | {type: "obvious" | "home", from: Spot & {card: Card}}
 *   | {type: "into", to: string}
 *   | {type: "between", from: string, to: string}} Choice
 */

/** @param {Game} game @param {Choice} choice @returns {string | null} */
export function chosenMove(game, choice) {
  if (choice.type === "turn") return turnOfStock(game);
  if (choice.type === "between") return longestMove(game, choice.from, choice.to);
  const [move, another] =
    choice.type === "into"
      ? game.legal.filter((legal) => locate(game.piles, legal)?.to === choice.to)
      : candidates(game, choice);
  return move && !another && !setsBaseRank(game, move) ? move : null;
}

/**
 * The moves that a shortcut could mean. There are several where the player must choose, and none
 * if another card lies there by now.
 * @param {Game} game
 * @param {{type: "obvious" | "home", from: Spot & {card: Card}}} choice
 */
export function candidates(game, { type, from }) {
  if (cardAt(game.piles, from) !== from.card) return [];
  const all = movesOf(game.piles, game.legal, from);
  if (ways.tap === "pairs" || ways.tap === "fills") return all.map(({ move }) => move);
  const home = all.filter(({ to }) => to[0] === "f").map(({ move }) => move);
  return type === "home" || home.length > 1 ? home : [obviousMove(game, from) ?? []].flat();
}

/**
 * Such a move decides the whole game, so the player must name the foundation.
 * @param {Game} game
 * @param {string} move
 */
const setsBaseRank = (game, move) => move.endsWith("-f") && !game.base_rank;

/**
 * The legal moves of these cards, with the pile that each reaches, or where the partner lies.
 * @param {Piles} piles
 * @param {string[]} legal
 * @param {Spot} spot
 */
export function movesOf(piles, legal, spot) {
  return legal.flatMap((move) => {
    const located = locate(piles, move);
    if (!located) return [];
    const { from, to, partner } = located;
    const isSpot = (/** @type {Spot} */ { pile, index }) => pile === spot.pile && index === spot.index;
    if (isSpot(from)) return [{ move, to: partner?.pile ?? to }];
    return partner && isSpot(partner) ? [{ move, to: from.pile }] : [];
  });
}

/**
 * What a double tap means: to a foundation, else onto a card, else into a space.
 * @param {Game} game
 * @param {Spot} spot
 */
function obviousMove({ piles, legal, base_rank }, spot) {
  const suit = cardAt(piles, spot)?.[1];
  const appeal = (/** @type {string} */ to) => {
    const top = piles[to].at(-1);
    // The first card on a foundation may set the base rank, which is seldom what a quick tap meant.
    if (to[0] === "f") return base_rank ? 6 : 1;
    if (top) return top[1] === suit ? 5 : 4;
    if (to[0] === spot.pile[0] && spot.index === 0) return 0; // would change nothing
    return to[0] === "t" ? 3 : 2;
  };
  const options = movesOf(piles, legal, spot).filter(({ to }) => appeal(to));
  return options.sort((a, b) => appeal(b.to) - appeal(a.to))[0]?.move ?? null;
}

/**
 * Two piles are enough to name a move: it takes as many cards as can go there.
 * @param {Game} game
 * @param {string} from
 * @param {string} to
 */
function longestMove({ piles, legal }, from, to) {
  const between = legal.filter((move) => {
    const located = locate(piles, move);
    return located?.from.pile === from && located.to === to;
  });
  const depth = (/** @type {string} */ move) => locate(piles, move)?.from.index ?? 0;
  return between.sort((a, b) => depth(a) - depth(b))[0] ?? `${from}-${to}`;
}

/**
 * What a tap on the stock means, legal or not: the server explains a refusal.
 * @param {Game} game
 */
const turnOfStock = ({ piles: { s, w }, legal, redeals_left }) =>
  legal.includes("redeal") || !s || (!s.length && (redeals_left || w?.length)) ? "redeal" : "deal";
