// Cards, piles and moves in words: short ones to read, and long ones to hear.

/** @import {Problem} from "../../shell/assets/api.js" */
/** @import {Card, Piles} from "./types.js" */
import { counted } from "../../shell/assets/dom.js";
import { cardAt, foundations, locate } from "./notation.js";
import { isCovered, nextRank, ways } from "./ways.js";

/** @type {Record<string, string>} */
const RANK_NAMES = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
/** @type {Record<string, string>} */
const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** @type {Record<string, string>} */
const PILE_NAMES = { t: "pile", f: "foundation", r: "reserve", c: "cell", s: "stock", w: "waste" };
const NOT_EMOJI = "\ufe0e";

/** @param {string} rank */
export const shortRank = (rank) => rank.replace("T", "10");

/** "10♥" @param {string} card */
export const shortCard = (card) => shortRank(card[0]) + SUIT_SIGNS[card[1]] + NOT_EMOJI;

/** "10 of hearts" @param {Card} card */
export const spokenCard = (card) =>
  card ? `${RANK_NAMES[card[0]] ?? card[0]} of ${SUIT_NAMES[card[1]]}` : "a face-down card";

/** Whether cards are only put out of play, so that nobody thinks of their pile as a foundation. */
export const discards = ways.tap === "pairs" || ways.tap === "removes";

/** "pile 3", or "row 2, place 1" where cards lie singly. @param {string} pile */
export function pileName(pile) {
  const row = ways.rows.findIndex((places) => places.includes(pile));
  if (row >= 0) return `row ${row + 1}, place ${ways.rows[row].indexOf(pile) + 1}`;
  if (pile === "f1" && discards) return "the removed cards";
  if (pile === "f1" && ways.tap === "plays") return "the foundation";
  return `${PILE_NAMES[pile[0]]} ${pile.slice(1)}`.trim();
}

/** "−$17", or a plain number. @param {number} score */
export const scoreText = (score) =>
  ways.scoring === "money" ? `${score < 0 ? "−" : ""}$${Math.abs(score)}` : String(score);

/** "12/52", or "12" where a win need not clear them all. @param {number} cleared */
export const clearedText = (cleared) => (ways.to_clear ? `${cleared}/${ways.to_clear}` : String(cleared));

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * The server's sentence, with its notation spelled out.
 * @param {string} text
 * @param {(card: string) => string} write
 */
export const spelledOut = (text, write) =>
  text
    .replace(/\b[A2-9TJQK][CDHS]\b/g, write)
    .replace(/\b[tfrc]\d+\b/g, pileName);

/** A refusal as a player reads it, with no move in notation. @param {Problem} problem */
export const refusalText = ({ message, body }) =>
  body?.reason === "a_move_is_left" ? message.replace(` (${body.open_move})`, "") : message;

/** "5 of hearts, over 3 of spades and 9 of clubs". @param {Card[]} cards top card last */
function spokenFan(cards) {
  const [top, ...lower] = cards.map(spokenCard).reverse();
  return lower.length ? `${top}, over ${lower.join(" and ")}` : top;
}

/**
 * @param {Piles} piles
 * @param {string} pile
 * @param {boolean} spread whether all of them show
 * @param {number} showing otherwise, how many do
 */
export function describePile(piles, pile, spread, showing) {
  if (pile === "s" && !piles.s) return "Redeal";
  const cards = piles[pile] ?? [];
  const rank = ways.shows_next && nextRank(piles, pile);
  const parts = [
    contents(pile, cards, spread, showing),
    cards.length && isCovered(piles, pile) && "covered",
    rank && `takes ${RANK_NAMES[rank] ?? rank} next`,
  ];
  return `${capitalised(pileName(pile))}: ${parts.filter(Boolean).join(", ")}`;
}

/** @param {string} pile @param {Card[]} cards @param {boolean} spread @param {number} showing */
function contents(pile, cards, spread, showing) {
  const [top, count] = [cards.at(-1), counted(cards.length, "card")];
  if (!cards.length) return ways.tap === "fills" ? "a gap" : "empty";
  if (pile === "s") return top ? `${spokenCard(top)}, ${count}` : count;
  if (pile === "f1" && discards) return count;
  if (!spread) return spokenFan(cards.slice(-showing));
  const up = cards.filter(Boolean).map(spokenCard);
  const down = cards.length - up.length;
  return [...(down ? [`${down} face down`] : []), ...up].join(", ");
}

/** A move that is yet to be made: "9♥ to pile 5". @param {Piles} piles @param {string} move */
export function describeMove(piles, move, write = shortCard) {
  const { from, to, partner } = locate(piles, move) ?? {};
  if (!from || !to) return capitalised(move);
  const [card, ...more] = piles[from.pile].slice(from.index);
  const cards = write(card ?? "") + (more.length ? ` and ${more.length} more` : "");
  if (partner) return `Pair ${cards} with ${write(cardAt(piles, partner) ?? "")}`;
  if (to[0] === "f" && discards) return `Remove ${cards}`;
  return `${cards} to ${to[0] === "f" && ways.tap === "holds" && !ways.named ? "its foundation" : pileName(to)}`;
}

/**
 * A move and all that it did, to be heard.
 * @param {Piles} before
 * @param {string} move
 * @param {Piles} after
 */
export function narrate(before, move, after) {
  if (move === "deal" && ways.closes_up) return "The cards close up.";
  const sentences = [describeMove(before, move, spokenCard)];
  const { from, to, partner } = locate(before, move) ?? {};
  for (const [pile, cards] of Object.entries(after)) {
    const top = cards.at(-1);
    if (!top) continue;
    const dealt = move === "deal" ? cards.slice(before[pile].length) : [];
    const wasEmptied = [from, partner].some((spot) => spot?.pile === pile && spot.index === 0);
    if (dealt.length) sentences.push(`${spokenFan(dealt)} on ${pileName(pile)}`);
    else if (wasEmptied) sentences.push(`${spokenCard(top)} fills ${pileName(pile)}`);
    else if (before[pile][cards.length - 1] === null) sentences.push(`${spokenCard(top)} turned up`);
    else if (isCovered(before, pile) && !isCovered(after, pile)) sentences.push(`${spokenCard(top)} is free`);
  }
  const removed = foundations(after).some((pile) => after[pile].length > before[pile].length + 1);
  if (removed && to?.[0] !== "f") sentences.push("A whole run is cleared");
  return `${sentences.join(". ")}.`;
}
