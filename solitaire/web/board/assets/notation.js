// Moves as the API writes them, and the spots on the board that they name.

/** @import {Card, Piles, Spot} from "./types.js" */

const RANKS = "A23456789TJQK";
const SUITS = "CDHS";

/** The parts of `t3-t5x4`; null for a word such as `deal`. @param {string} move */
export function parseMove(move) {
  const match = /^(\w+)-([a-z]\d*)(?:x(\d+))?$/.exec(move);
  return match && { source: match[1], target: match[2], count: Number(match[3] ?? 1) };
}

/** @param {Piles} piles @param {Spot} from @param {string} target */
export function writeMove(piles, from, target) {
  const count = piles[from.pile].length - from.index;
  return `${from.pile}-${target[0] === "f" ? "f" : target}${count > 1 ? `x${count}` : ""}`;
}

/** @param {string} move */
export const isTurn = (move) => move === "deal" || move === "redeal";

/** @param {Piles} piles @param {string} pile @returns {Spot} */
export const topOf = (piles, pile) => ({ pile, index: (piles[pile]?.length ?? 0) - 1 });

/** @param {Piles} piles @param {Spot} spot @returns {Card} */
export const cardAt = (piles, spot) => piles[spot.pile]?.[spot.index] ?? null;

/**
 * Where a move of cards starts and ends, in the position before it.
 * @param {Piles} piles
 * @param {string} move
 * @returns {{from: Spot, to: string} | null}
 */
export function locate(piles, move) {
  const parts = parseMove(move);
  if (!parts) return null;
  const from = { pile: parts.source, index: piles[parts.source].length - parts.count };
  const card = cardAt(piles, from);
  if (!card) return null;
  return { from, to: parts.target === "f" ? foundationFor(piles, card) : parts.target };
}

/**
 * The cards to mark after a move.
 * @param {string | null | undefined} move
 * @param {Piles | undefined} before unknown on a fresh page
 * @param {Piles} after
 * @returns {Spot[]}
 */
export function landing(move, before, after) {
  const grown = Object.keys(before ?? {})
    .filter((pile) => before && after[pile].length > before[pile].length)
    .map((pile) => topOf(after, pile));
  if (move === "deal") return grown;
  const parts = move && parseMove(move);
  if (!parts) return [];
  const home = grown.filter(({ pile }) => pile[0] === "f");
  const index = (after[parts.target]?.length ?? 0) - parts.count;
  return home.length || index < 0 ? home : [{ pile: parts.target, index }];
}

/** @param {Piles} piles */
export const foundations = (piles) => Object.keys(piles).filter((name) => name[0] === "f");

/** The foundation that `f` stands for. @param {Piles} piles @param {string} card */
function foundationFor(piles, card) {
  const own = foundations(piles).filter((_, place) => SUITS[place % 4] === card[1]);
  const below = RANKS.at(RANKS.indexOf(card[0]) - 1) + card[1];
  return (
    own.find((name) => piles[name].at(-1) === below && piles[name].length < RANKS.length) ??
    own.find((name) => !piles[name].length) ??
    own[0]
  );
}
