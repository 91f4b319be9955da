// How this page's game is played, as the server describes it. A page shows only one kind of game.

/** @import {Piles, Spot, Ways} from "./types.js" */
import { embedded } from "../../shell/assets/dom.js";

const RANKS = "A23456789TJQK";

/** @type {Ways} */
export const ways = embedded("page").shape.ways;

/** Whether no card is ever taken with others on it. */
export const topCardsOnly = ways.tap !== "holds";

/** Whether cards are only put out of play, so that nobody thinks of their pile as a foundation. */
export const discards = ways.tap === "pairs" || ways.tap === "removes";

/** Whether each deal turns up the next card to play, so that people deal many times in a row. */
export const dealsQuickly = ["w", "f1"].includes(ways.deals_to[0]);

/** Whether other places lie on this one. @param {Piles} piles @param {string} pile */
export const isCovered = (piles, pile) =>
  ways.covered_by[pile]?.some((other) => piles[other]?.length) ?? false;

/** A place that has lost its card, and that no move can fill. @param {Piles} piles @param {string} pile */
export const isSpent = (piles, pile) =>
  pile[0] === "t" && ["plays", "pairs"].includes(ways.tap) && !piles[pile].length;

/** @param {Piles} piles @param {Spot} spot */
export const isOutOfReach = (piles, { pile, index }) =>
  isCovered(piles, pile) || (topCardsOnly && index < piles[pile].length - 1);

/**
 * The rank that a foundation takes next. There is none once it is full, or before a base is chosen.
 * @param {Piles} piles
 * @param {string} pile
 * @returns {string | undefined}
 */
export function nextRank(piles, pile) {
  const rank = ways.orders[pile]?.ranks[piles[pile]?.length];
  if (!rank || !ways.chosen_base) return rank;
  const base = Object.keys(ways.orders).find((name) => piles[name]?.length);
  const first = base && piles[base][0];
  return first ? RANKS[(RANKS.indexOf(rank) + RANKS.indexOf(first[0])) % RANKS.length] : undefined;
}

/**
 * The foundation that `f` stands for. For a card that none takes, it is the first of its suit.
 * @param {Piles} piles
 * @param {string} card
 */
export function foundationFor(piles, card) {
  const { orders } = ways;
  const suited = Object.keys(orders).filter((name) => (orders[name].suit ?? card[1]) === card[1]);
  return suited.find((name) => nextRank(piles, name) === card[0]) ?? suited[0] ?? "f1";
}
