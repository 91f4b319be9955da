// How the piles will look after a move, so that it can show before the server has answered.
// A guess only moves cards between piles. Cards turn up or are removed when the answer comes.

/** @import {Piles} from "./types.js" */
import { locate } from "./notation.js";

/** @param {Piles} piles @param {string} move @param {number} draw @returns {Piles} */
export function guess(piles, move, draw) {
  const located = locate(piles, move);
  if (located) {
    const { from, to } = located;
    const source = piles[from.pile];
    return {
      ...piles,
      [from.pile]: source.slice(0, from.index),
      [to]: [...piles[to], ...source.slice(from.index)],
    };
  }
  if (move === "redeal" && piles.w) return { ...piles, s: piles.w.map(() => null), w: [] };
  if (move !== "deal" || !piles.s) return piles;

  const tableau = Object.keys(piles).filter((pile) => pile[0] === "t");
  const targets = (piles.w ? Array(draw).fill("w") : tableau).slice(0, piles.s.length);
  /** @type {Piles} */
  const dealt = { ...piles, s: piles.s.slice(targets.length) };
  for (const pile of targets) dealt[pile] = [...dealt[pile], null];
  return dealt;
}
