// Cards, piles and moves in words: short ones to read, and long ones to hear.

/** @import {Problem} from "../../shell/assets/api.js" */
/** @import {Card, Piles} from "./types.js" */
import { allOf, gettext, ngettext, pgettext, sentence } from "../../shell/assets/language.js";
import { cardAt, foundations, locate } from "./notation.js";
import { destination, pileName, pileTitle } from "./pile-names.js";
import { isOn } from "./settings.js";
import { discards, isCovered, nextRank, ways } from "./ways.js";

/** @type {Record<string, string>} */
const RANK_NAMES = { A: pgettext("cards", "Ace"), T: "10", J: pgettext("cards", "Jack"), Q: pgettext("cards", "Queen"), K: pgettext("cards", "King") };
/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** @type {Record<string, string>} */
const COMMAND_NAMES = { deal: pgettext("cards from the stock", "Deal"), redeal: pgettext("verb", "Redeal"), undo: pgettext("verb", "Undo") };
const NOT_EMOJI = "\ufe0e";

/** As the cards show it. @param {string} rank */
export function shortRank(rank) {
  const letter = isOn("localLetters") && document.querySelector(`#rank-${rank} .local-letter`)?.textContent;
  return letter || rank.replace("T", "10");
}

/** "10♥" @param {string} card */
export const shortCard = (card) => shortRank(card[0]) + SUIT_SIGNS[card[1]] + NOT_EMOJI;

/** "10 of hearts" @param {Card} card */
export function spokenCard(card) {
  if (!card) return gettext("a face-down card");
  const rank = RANK_NAMES[card[0]] ?? card[0];
  // Translators: A card as a screen reader says it. Other messages take it as %(card)s, uninflected.
  if (card[1] === "C") return gettext("%(rank)s of clubs", { rank });
  if (card[1] === "D") return gettext("%(rank)s of diamonds", { rank });
  if (card[1] === "H") return gettext("%(rank)s of hearts", { rank });
  return gettext("%(rank)s of spades", { rank });
}

/** Of a move that takes no card. @param {string} move */
export const commandName = (move) => COMMAND_NAMES[move] ?? move;

/** "−$17", or a plain number. @param {number} score */
export function scoreText(score) {
  if (ways.scoring !== "money") return String(score);
  return (score < 0 ? "−" : "") + gettext("$%(amount)s", { amount: Math.abs(score) });
}

/** "12/52", or "12" where a win need not clear them all. @param {number} cleared */
export const clearedText = (cleared) => (ways.to_clear ? `${cleared}/${ways.to_clear}` : String(cleared));

/**
 * The server's sentence, with its notation spelled out.
 * @param {string} text
 * @param {(card: string) => string} write
 */
export const spelledOut = (text, write) =>
  text
    .replace(/\b[A2-9TJQK][CDHS]\b/g, write)
    .replace(/\b[tfrc]\d+\b/g, pileName);

/** A refusal as a player reads it: without the move that it quotes in brackets, in notation. @param {Problem} problem */
export const refusalText = ({ message, body }) =>
  body?.open_move ? message.replace(body.open_move, "").replace(/\s*[(（][)）]/, "") : message;

/** "5 of hearts, over 3 of spades and 9 of clubs". @param {Card[]} cards top card last */
function spokenFan(cards) {
  const [top, ...lower] = cards.map(spokenCard).reverse();
  return lower.length ? gettext("%(card)s, over %(cards)s", { card: top, cards: allOf(lower) }) : top;
}

/**
 * @param {Piles} piles
 * @param {string} pile
 * @param {boolean} spread whether all of them show
 * @param {number} showing otherwise, how many do
 */
export function describePile(piles, pile, spread, showing) {
  if (pile === "s" && !piles.s) return commandName("redeal");
  const cards = piles[pile] ?? [];
  const rank = ways.shows_next && nextRank(piles, pile);
  const parts = [
    contents(pile, cards, spread, showing),
    cards.length && isCovered(piles, pile) && pgettext("pile", "covered"),
    rank && gettext("takes %(rank)s next", { rank: RANK_NAMES[rank] ?? rank }),
  ];
  return `${pileTitle(pile)}: ${parts.filter(Boolean).join(", ")}`;
}

/** @param {string} pile @param {Card[]} cards @param {boolean} spread @param {number} showing */
function contents(pile, cards, spread, showing) {
  const [top, count] = [cards.at(-1), ngettext("%(count)s card", "%(count)s cards", cards.length)];
  if (!cards.length) return ways.tap === "fills" ? gettext("a gap") : pgettext("pile", "empty");
  if (pile === "s") return top ? `${spokenCard(top)}, ${count}` : count;
  if (pile === "f1" && discards) return count;
  if (!spread) return spokenFan(cards.slice(-showing));
  const up = cards.filter(Boolean).map(spokenCard);
  const down = cards.length - up.length;
  return [...(down ? [ngettext("%(count)s face down", "%(count)s face down", down)] : []), ...up].join(", ");
}

/** A move that is yet to be made: "9♥ to pile 5". @param {Piles} piles @param {string} move */
export function describeMove(piles, move, write = shortCard) {
  const { from, to, partner } = locate(piles, move) ?? {};
  if (!from || !to) return commandName(move);
  const [first, ...more] = piles[from.pile].slice(from.index);
  const card = write(first ?? "");
  if (partner) return gettext("Pair %(card)s with %(other)s", { card, other: write(cardAt(piles, partner) ?? "") });
  const cards = andMore(card, more.length);
  if (to[0] === "f" && discards) return gettext("Remove %(cards)s", { cards });
  if (to[0] === "f" && ways.tap === "holds" && !ways.named) return gettext("%(cards)s to its foundation", { cards });
  return gettext("%(cards)s to %(pile)s", { cards, pile: destination(to) });
}

/** A card and those that move with it. @param {string} card @param {number} more */
export const andMore = (card, more) =>
  more ? ngettext("%(card)s and %(count)s more", "%(card)s and %(count)s more", more, { card }) : card;

/**
 * A move and all that it did, to be heard.
 * @param {Piles} before
 * @param {string} move
 * @param {Piles} after
 */
export function narrate(before, move, after) {
  if (move === "deal" && ways.closes_up) return gettext("The cards close up.");
  const sentences = [describeMove(before, move, spokenCard)];
  const { from, to, partner } = locate(before, move) ?? {};
  for (const [pile, cards] of Object.entries(after)) {
    const top = cards.at(-1);
    if (!top) continue;
    const dealt = move === "deal" ? cards.slice(before[pile].length) : [];
    const wasEmptied = [from, partner].some((spot) => spot?.pile === pile && spot.index === 0);
    if (dealt.length) sentences.push(gettext("%(cards)s on %(pile)s", { cards: spokenFan(dealt), pile: destination(pile) }));
    else if (wasEmptied) sentences.push(gettext("%(card)s fills %(pile)s", { card: spokenCard(top), pile: destination(pile) }));
    else if (before[pile][cards.length - 1] === null) sentences.push(gettext("%(card)s turned up", { card: spokenCard(top) }));
    else if (isCovered(before, pile) && !isCovered(after, pile)) sentences.push(gettext("%(card)s is free", { card: spokenCard(top) }));
  }
  const removed = foundations(after).some((pile) => after[pile].length > before[pile].length + 1);
  if (removed && to?.[0] !== "f") sentences.push(gettext("A whole run is cleared"));
  return sentences.map(sentence).join(" ");
}
