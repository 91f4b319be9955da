// Moves as a player says them, by their cards: a replay's piles have no numbers.

/** @import {Piles} from "../../board/assets/types.js" */
/** @import {Shown} from "./steps.js" */
import { locate } from "../../board/assets/notation.js";
import { capitalised, shortCard } from "../../board/assets/wording.js";
import { element } from "../../shell/assets/dom.js";

const CARD = /\b([A2-9TJQK][CDHS])\b/;

/** "9H onto TS", for the move that led to a step. @param {Shown[]} steps @param {number} index */
export function phrase(steps, index) {
  if (index === 0) return "The deal";
  const { move = "undo", piles: after } = steps[index];
  const turned = move === "deal" && after.w?.at(-1);
  return turned ? `Turn up ${turned}` : capitalised(describeMove(steps[index - 1].piles, move));
}

/** A move that is yet to be made. @param {Piles} piles @param {string} move */
export function describeMove(piles, move) {
  const { from, to } = locate(piles, move) ?? {};
  if (!from || !to) return move;
  const [card, ...more] = piles[from.pile].slice(from.index);
  return `${card}${more.length ? ` and ${more.length} more` : ""} ${destination(piles, to)}`;
}

/** @param {Piles} piles @param {string} pile */
function destination(piles, pile) {
  if (pile[0] === "f") return "to its foundation";
  if (pile[0] === "c") return "to a cell";
  return piles[pile].length ? `onto ${piles[pile].at(-1)}` : "to an empty pile";
}

/** The text with its cards drawn: "9♥ onto 10♠". @param {string} text */
export const withCards = (text) =>
  text
    .split(CARD)
    .map((part, place) =>
      place % 2 ? element("b", { "data-suit": part[1] }, shortCard(part)) : part,
    );
