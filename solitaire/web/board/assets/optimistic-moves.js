// How the piles will look after a move, so that it can show before the server has answered.
// A guess only moves cards between piles. Whatever follows by itself shows when the answer comes.

/** @import {Card, Piles} from "./types.js" */
import { locate } from "./notation.js";
import { ways } from "./ways.js";

/** @param {Piles} piles @param {string} move @returns {Piles} */
export function guess(piles, move) {
  const located = locate(piles, move);
  if (located) {
    const { from, to, partner } = located;
    const carried = carry(piles, from.pile, from.index, to);
    return partner ? carry(carried, partner.pile, partner.index, to) : carried;
  }
  if (move === "redeal" && piles.w) return { ...piles, s: piles.w.map(() => null), w: [] };
  if (move !== "deal" || !piles.s) return piles;
  return ways.deals_to
    .slice(0, piles.s.length)
    .reduce((dealt, pile) => carry(dealt, "s", dealt.s.length - 1, pile), piles);
}

/** @param {Piles} piles @param {string} source @param {number} index @param {string} target */
const carry = (piles, source, index, target) =>
  /** @type {Record<string, Card[]>} */ ({
    ...piles,
    [source]: piles[source].slice(0, index),
    [target]: [...piles[target], ...piles[source].slice(index)],
  });
