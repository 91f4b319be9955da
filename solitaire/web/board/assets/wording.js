// Cards, piles and moves in words: short ones to read, and long ones to hear.

/** @import {Card, Piles} from "./types.js" */
import { counted } from "../../shell/assets/dom.js";
import { foundations, locate, parseMove } from "./notation.js";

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

/** "pile 3" @param {string} pile */
export const pileName = (pile) => `${PILE_NAMES[pile[0]]} ${pile.slice(1)}`.trim();

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * The server's sentence, with its notation spelled out.
 * @param {string} text
 * @param {(card: string) => string} write
 */
export const spelledOut = (text, write) =>
  text
    .replace(/ \(\w+-\w+\)/g, "")
    .replace(/\b[A2-9TJQK][CDHS]\b/g, write)
    .replace(/\b[tfrc]\d+\b/g, pileName);

/** "5 of hearts, over 3 of spades and 9 of clubs". @param {Card[]} cards top card last */
function spokenFan(cards) {
  const [top, ...lower] = cards.map(spokenCard).reverse();
  return lower.length ? `${top}, over ${lower.join(" and ")}` : top;
}

/**
 * @param {string} pile
 * @param {Card[]} cards
 * @param {boolean} spread whether all of them show
 * @param {number} showing otherwise, how many do
 */
export function describePile(pile, cards, spread, showing) {
  const name = capitalised(pileName(pile));
  if (!cards.length) return `${name}: empty`;
  if (pile === "s") return `${name}: ${counted(cards.length, "card")}`;
  if (!spread) return `${name}: ${spokenFan(cards.slice(-showing))}`;
  const up = cards.filter(Boolean).map(spokenCard);
  const down = cards.length - up.length;
  return `${name}: ${[...(down ? [`${down} face down`] : []), ...up].join(", ")}`;
}

/** A move that is yet to be made: "9♥ to pile 5". @param {Piles} piles @param {string} move */
export function describeMove(piles, move, write = shortCard) {
  const { from, to } = locate(piles, move) ?? {};
  if (!from || !to) return capitalised(move);
  const [card, ...more] = piles[from.pile].slice(from.index);
  const cards = write(card ?? "") + (more.length ? ` and ${more.length} more` : "");
  return `${cards} to ${to[0] === "f" ? "its foundation" : pileName(to)}`;
}

/**
 * A move and all that it did, to be heard.
 * @param {Piles} before
 * @param {string} move
 * @param {Piles} after
 */
export function narrate(before, move, after) {
  const sentences = [describeMove(before, move, spokenCard)];
  for (const [pile, cards] of Object.entries(after)) {
    const top = cards.at(-1);
    const dealt = move === "deal" ? cards.slice(before[pile].length) : [];
    if (top && dealt.length) sentences.push(`${spokenFan(dealt)} on ${pileName(pile)}`);
    else if (top && before[pile][cards.length - 1] === null)
      sentences.push(`${spokenCard(top)} turned up`);
  }
  const removed = foundations(after).some((pile) => after[pile].length > before[pile].length + 1);
  if (removed && parseMove(move)?.target !== "f") sentences.push("A whole run is cleared");
  return `${sentences.join(". ")}.`;
}
