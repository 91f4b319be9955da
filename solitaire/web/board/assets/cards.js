// Card elements, and which of them goes where when one position becomes another.

/** @import {Card, Piles} from "./types.js" */
import { element } from "../../shell/assets/dom.js";
import { findLastIndex } from "../../shell/assets/fallbacks.js";

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Record<string, HTMLElement[]>} Elements */

/** @param {HTMLElement} card @returns {Card} */
export const faceOf = (card) => card.dataset.card ?? null;

/** The same markup as the `card` template tag. @param {HTMLElement} card @param {Card} face */
export function setFace(card, face) {
  if (!face) {
    delete card.dataset.card;
    card.replaceChildren();
    return;
  }
  card.dataset.card = face;
  card.replaceChildren(
    drawing(`rank-${face[0]}`, "rank"),
    drawing(`suit-${face[1]}`, "suit"),
    drawing(`suit-${face[1]}`, "emblem"),
    drawing(`art-${face}`, "art"),
  );
}

/** A symbol of the page's card art. @param {string} symbol @param {string} className */
export function drawing(symbol, className) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${symbol}`);
  return svg;
}

/**
 * Finds an element for every card of a position, so that moves, deals, undos, removed runs and
 * jumps through a replay all animate, with no need to know which of them happened.
 * @param {Elements} before
 * @param {Piles} piles
 * @returns {{elements: Elements, stayed: Record<string, number>, spare: HTMLElement[]}} with how
 *   many of each pile stayed put, and the elements that the position has no card for
 */
export function matchCards(before, piles) {
  /** @type {HTMLElement[]} */
  const loose = [];
  /** @type {Record<string, number>} */
  const stayed = {};
  for (const [pile, cards] of Object.entries(piles)) {
    const old = before[pile] ?? [];
    let count = 0;
    while (count < Math.min(old.length, cards.length) && mayBe(old[count], cards[count])) count++;
    stayed[pile] = count;
    loose.push(...old.slice(count));
  }

  const take = (/** @type {number} */ index) => (index < 0 ? undefined : loose.splice(index, 1)[0]);
  const withFace = (/** @type {Card} */ face) =>
    take(findLastIndex(loose, (card) => faceOf(card) === face));
  // A card reuses an element that shows the same face, or failing that any spare one.
  const found = Object.entries(piles).map(([pile, cards]) =>
    cards.map((face, index) => (index < stayed[pile] ? before[pile][index] : withFace(face))),
  );
  const elements = Object.keys(piles).map((pile, place) => [
    pile,
    found[place].map((card) => card ?? loose.pop() ?? element("span", { class: "card" })),
  ]);
  return { elements: Object.fromEntries(elements), stayed, spare: loose };
}

/** @param {HTMLElement} card @param {Card} face */
const mayBe = (card, face) => !face || !faceOf(card) || faceOf(card) === face;
