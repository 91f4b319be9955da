// Moves as a player says them, by their cards: a replay's piles have no numbers.

/** @import {Piles} from "../../board/assets/types.js" */
/** @import {Shown} from "./steps.js" */
import { cardAt, locate } from "../../board/assets/notation.js";
import { dealsQuickly, ways } from "../../board/assets/ways.js";
import { capitalised, discards, shortCard } from "../../board/assets/wording.js";
import { element } from "../../shell/assets/dom.js";

const CARD = /\b([A2-9TJQK][CDHS])\b/;

/** "9H onto TS", for the move that led to a step. @param {Shown[]} steps @param {number} index */
export function phrase(steps, index) {
  if (index === 0) return steps[0].midway ? "From here" : "The deal";
  const { move = "undo", piles: after } = steps[index];
  if (move === "deal" && ways.closes_up) return "Close up";
  const turned = move === "deal" && dealsQuickly && after[ways.deals_to[0]].at(-1);
  if (turned && ways.open_stock) return `${turned} to the waste`;
  return turned ? `Turn up ${turned}` : capitalised(describeMove(steps[index - 1].piles, move));
}

/** A move that is yet to be made. @param {Piles} piles @param {string} move */
export function describeMove(piles, move) {
  const { from, to, partner } = locate(piles, move) ?? {};
  if (!from || !to) return move;
  const [card, ...more] = piles[from.pile].slice(from.index);
  if (partner) return `${card} with ${cardAt(piles, partner)}`;
  return `${card}${more.length ? ` and ${more.length} more` : ""} ${destination(piles, to)}`;
}

/** @param {Piles} piles @param {string} pile */
function destination(piles, pile) {
  if (ways.tap === "fills") return inItsRow(piles, pile);
  if (pile[0] === "f" && discards) return "removed";
  const isPlain = ways.tap === "holds" && !ways.named;
  if (pile[0] === "f" && (isPlain || !piles[pile].length)) return "to its foundation";
  if (pile[0] === "c") return "to a cell";
  return piles[pile].length ? `onto ${piles[pile].at(-1)}` : "to an empty pile";
}

/** @param {Piles} piles @param {string} pile */
function inItsRow(piles, pile) {
  const row = ways.rows.find((places) => places.includes(pile)) ?? [];
  const left = row[row.indexOf(pile) - 1];
  return left ? `after ${piles[left][0]}` : "to the start of a row";
}

/** The text with its cards drawn: "9♥ onto 10♠". @param {string} text */
export const withCards = (text) =>
  text
    .split(CARD)
    .map((part, place) =>
      place % 2 ? element("b", { "data-suit": part[1] }, shortCard(part)) : part,
    );
