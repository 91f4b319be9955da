// Picks among the legal moves that the server listed.

/** @import {Game, Piles, Spot} from "./types.js" */
import { cardAt, locate } from "./notation.js";

/**
 * The legal moves of these cards, with the pile that each reaches.
 * @param {Piles} piles
 * @param {string[]} legal
 * @param {Spot} spot
 */
export function movesOf(piles, legal, spot) {
  return legal.flatMap((move) => {
    const located = locate(piles, move);
    const same = located?.from.pile === spot.pile && located.from.index === spot.index;
    return same ? [{ move, to: located.to }] : [];
  });
}

/**
 * What a double tap means: to a foundation, else onto a card, else into a space.
 * @param {Game} game
 * @param {Spot} spot
 */
export function obviousMove({ piles, legal, base_rank }, spot) {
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
 * What a tap on the stock means, legal or not: the server explains a refusal.
 * @param {Game} game
 */
export const turnOfStock = ({ piles, legal, redeals_left }) =>
  legal.includes("redeal") || !piles.s || (!piles.s.length && redeals_left) ? "redeal" : "deal";
