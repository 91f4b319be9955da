// Moves as the API writes them, and the spots on the board that they name.

/** @import {Card, Piles, Spot} from "./types.js" */
import { foundationFor, ways } from "./ways.js";

const PAIR_ORDER = "trcws";

/** The parts of `t3-t5x4` or `t3+w`; null for a word such as `deal`. @param {string} move */
export function parseMove(move) {
  const match = /^(\w+)([-+])([a-z]\d*)(?:x(\d+))?$/.exec(move);
  if (!match) return null;
  const [, source, sign, target, count = "1"] = match;
  return { source, target, count: Number(count), pair: sign === "+" };
}

/** What putting these cards on that pile means. @param {Piles} piles @param {Spot} from @param {string} target */
export function writeMove(piles, from, target) {
  const home = target[0] === "f";
  if (ways.tap === "pairs" && !home) return [from.pile, target].sort(inPairOrder).join("+");
  const count = piles[from.pile].length - from.index;
  return `${from.pile}-${home && !ways.named ? "f" : target}${count > 1 ? `x${count}` : ""}`;
}

/** As `legal` lists them. @param {string} a @param {string} b */
const inPairOrder = (a, b) =>
  PAIR_ORDER.indexOf(a[0]) - PAIR_ORDER.indexOf(b[0]) || Number(a.slice(1)) - Number(b.slice(1));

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
 * @returns {{from: Spot, to: string, partner?: Spot} | null} `partner` is a pair's second card
 */
export function locate(piles, move) {
  const parts = parseMove(move);
  if (!parts) return null;
  const from = { pile: parts.source, index: piles[parts.source].length - parts.count };
  const card = cardAt(piles, from);
  if (!card) return null;
  if (parts.pair) return { from, to: "f1", partner: topOf(piles, parts.target) };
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
  if (parts.pair) return home;
  const index = (after[parts.target]?.length ?? 0) - parts.count;
  return home.length || index < 0 ? home : [{ pile: parts.target, index }];
}

/** @param {Piles} piles */
export const foundations = (piles) => Object.keys(piles).filter((name) => name[0] === "f");
