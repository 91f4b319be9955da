// Draws a position. It knows no rules, and nothing of the server or of the player's input.

/** @import {Piles, Shape, Spot} from "./types.js" */
/** @import {Elements} from "./cards.js" */
/** @import {Point} from "./layout.js" */
import { element } from "../../shell/assets/dom.js";
import { findLastIndex } from "../../shell/assets/fallbacks.js";
import { drawArrow } from "./arrow.js";
import { drawing, faceOf, matchCards, setFace } from "./cards.js";
import { arrange, makeRoom, placesOver, spreadOut } from "./layout.js";
import { labelNextRanks } from "./next-ranks.js";
import { isTurn, locate, topOf } from "./notation.js";
import { isOn, onSettings } from "./settings.js";
import { describePile } from "./wording.js";

const STAGGER_MS = 28;
const LOWEST_MOVED = 200; // the layers beneath are for cards that overlap, as in a pyramid
export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {HTMLElement} thing @param {Point} point */
function put(thing, { x, y }) {
  thing.style.setProperty("--x", `${x}px`);
  thing.style.setProperty("--y", `${y}px`);
}

export class Board {
  /** @type {Piles} */
  piles = {};
  /** @type {Elements} */
  cards = {};
  /** @type {Record<string, HTMLElement>} */
  slots = {};
  /** @type {Record<string, Point[]>} */
  #points = {};
  /** @type {{move: string, tone: "good" | "bad"} | null} */
  #pointed = null;
  #layer = LOWEST_MOVED;
  /** Before any pile has pushed another aside. */
  #arranged;
  #cloth = element("div", { class: "cloth" });
  #deck = element("div", { "aria-hidden": "true" });
  #stockCount = element("span", { class: "stock-count", "aria-hidden": "true" });
  #arrow = element("div", { class: "arrow" });

  /** @param {HTMLElement} root @param {Shape} shape @param {{playable?: boolean}} options */
  constructor(root, shape, { playable = false } = {}) {
    this.root = root;
    this.shape = shape;
    this.layout = this.#arranged = arrange(shape, root.clientWidth, root.clientHeight);
    for (const pile of shape.piles) {
      const slot = playable ? element("button") : element("div", { role: "img" });
      slot.className = "pile";
      slot.dataset.pile = pile;
      if (shape.suits[pile]) slot.append(drawing(`suit-${shape.suits[pile]}`, "sign"));
      else if (pile[0] === "f") slot.classList.add("suitless");
      if (pile === "s") slot.append(drawing("redeal", "sign"));
      this.slots[pile] = slot;
    }
    this.#cloth.append(...Object.values(this.slots), this.#deck, this.#stockCount, this.#arrow);
    root.append(this.#cloth);
    new ResizeObserver(() => this.#resize()).observe(root);
    onSettings(() => this.#resize());
    this.#resize();
  }

  /** Moves the cards from where they are to this position. @param {Piles} piles */
  show(piles) {
    const fresh = !this.#deck.firstChild;
    const { elements, stayed, spare } = matchCards(this.cards, piles);
    for (const card of spare) card.remove();
    this.piles = piles;
    this.cards = elements;
    const reached = Object.keys(piles).filter((pile) => piles[pile].length > stayed[pile]);
    for (const [pile, cards] of Object.entries(elements)) {
      cards.forEach((card, index) => {
        if (faceOf(card) !== piles[pile][index]) {
          setFace(card, piles[pile][index]);
          this.animate(card, { scale: ["0.1 1.04", "1"] }, fresh ? 0 : 170);
        }
        if (index < stayed[pile]) return;
        // A group moves together. Dealt cards, and cards for the foundations, go one by one.
        const turn = reached.indexOf(pile) / 2 + (pile[0] === "f" ? index - stayed[pile] : 0);
        card.style.setProperty("--delay", `${turn * STAGGER_MS}ms`);
        card.style.zIndex = String(++this.#layer);
        if (!card.isConnected) this.#deck.append(card);
      });
    }
    this.#stockCount.textContent = String(piles.s?.length || "");
    this.#place();
  }

  /**
   * Sets a CSS class on these spots and no others. For an empty pile it goes on the slot.
   * @param {string} name
   * @param {(Spot | null)[]} spots
   */
  mark(name, spots) {
    for (const marked of this.root.querySelectorAll(`.${name}`)) marked.classList.remove(name);
    for (const spot of spots) {
      if (!spot) continue;
      const marked = spot.index < 0 ? [this.slots[spot.pile]] : this.cardsFrom(spot);
      for (const each of marked) each.classList.add(name);
    }
  }

  /**
   * Shows a move that has not been made.
   * @param {string | null} move
   * @param {"good" | "bad"} tone
   */
  point(move, tone = "good") {
    this.#pointed = move ? { move, tone } : null;
    const located = move ? locate(this.piles, move) : null;
    this.#arrow.dataset.tone = tone;
    this.mark("pointed", [move && isTurn(move) ? topOf(this.piles, "s") : (located?.from ?? null)]);
    if (!located) return this.#arrow.replaceChildren();
    const { width, height } = this.layout;
    const [from, to] = [this.pointOf(located.from), this.pointOf(located.partner ?? topOf(this.piles, located.to))];
    const covered = located.from.index < this.piles[located.from.pile].length - 1;
    this.#arrow.replaceChildren(
      drawArrow(
        { x: from.x + width / 2, y: from.y + (covered ? width / 7 : height / 2) },
        { x: to.x + width / 2, y: to.y + height * 0.6 },
        Math.max(5, width / 9),
      ),
    );
  }

  /** @param {Spot} spot */
  cardsFrom(spot) {
    return this.cards[spot.pile]?.slice(spot.index) ?? [];
  }

  /** A card's top left corner. @param {Spot} spot @returns {Point} */
  pointOf(spot) {
    return this.#points[spot.pile][spot.index] ?? this.layout.slots[spot.pile];
  }

  /** A pointer's place on the board. @param {MouseEvent} event @returns {Point} */
  pointerAt(event) {
    const { left, top } = this.#cloth.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /**
   * The card at a point, by where cards are going rather than where they are in mid-flight.
   * @param {Point} point
   * @returns {Spot | null}
   */
  spotAt({ x, y }) {
    const { width, height } = this.layout;
    const holds = (/** @type {Point} */ corner) =>
      x >= corner.x - 2 && x <= corner.x + width + 2 && y >= corner.y && y <= corner.y + height;
    for (const [pile, slot] of Object.entries(this.layout.slots).reverse()) {
      const index = findLastIndex(this.#points[pile], holds);
      if (index >= 0 || (holds(slot) && !slot.overlaps)) return { pile, index };
    }
    return null;
  }

  /** Brings cards above all others. @param {Spot} spot */
  raise(spot) {
    this.cards[spot.pile]?.[spot.index - 1]?.classList.remove("covered", "sideways");
    for (const card of this.cardsFrom(spot)) {
      card.style.setProperty("--delay", "0ms");
      card.style.zIndex = String(++this.#layer);
    }
  }

  /**
   * @param {HTMLElement} card
   * @param {PropertyIndexedKeyframes} keyframes
   * @param {number} duration
   */
  animate(card, keyframes, duration) {
    if (duration && !stillness.matches) card.animate(keyframes, { duration, easing: "ease-out" });
  }

  #resize() {
    const looks = { leftHanded: isOn("leftHanded"), largeIndex: isOn("largeIndex") };
    this.#arranged = arrange(this.shape, this.root.clientWidth, this.root.clientHeight, looks);
    this.root.style.setProperty("--card-width", `${this.#arranged.width}px`);
    this.root.style.setProperty("--board-width", `${this.root.clientWidth}px`);
    this.root.style.setProperty("--board-height", `${this.root.clientHeight}px`);
    this.#place();
    if (this.#pointed) this.point(this.#pointed.move, this.#pointed.tone);
  }

  #place() {
    this.layout = makeRoom(this.#arranged, this.piles);
    const { width, height, slots } = this.layout;
    let bottom = 0;
    Object.entries(slots).forEach(([pile, { x, y, fan, shows, overlaps }], layer) => {
      const [slot, faces] = [this.slots[pile], this.piles[pile] ?? []];
      const { points, strip } = spreadOut(this.layout, pile, faces);
      const top = points.at(-1) ?? { x, y };
      const whole = fan !== "none" && !shows;
      const over = placesOver(this.layout, pile, this.piles);
      this.#points[pile] = points;
      bottom = Math.max(bottom, top.y + height);
      put(slot, { x, y });
      if (pile === "s") put(this.#stockCount, { x, y });
      slot.style.width = `${top.x + width - x}px`;
      slot.style.height = `${top.y + height - y}px`;
      slot.classList.toggle("fanned", whole && pile[0] === "r");
      slot.classList.toggle("bare", overlaps);
      slot.setAttribute("aria-label", describePile(this.piles, pile, whole, shows ?? 1));
      this.cards[pile]?.forEach((card, index) => {
        const [point, above] = [points[index], points[index + 2]];
        put(card, point);
        if (overlaps && pile[0] === "t") card.style.zIndex = String(layer);
        const fanned = index < faces.length - 1 && fan !== "none";
        card.style.setProperty("--strip", fanned ? `${strip}px` : null);
        card.classList.toggle("buried", above?.x === point.x && above.y === point.y);
        const next = [...points.slice(index + 1, index + 2), ...over];
        card.classList.toggle("overlapping", overlaps);
        const below = next.some((other) => other.y > point.y);
        const beside = next.some((other) => other.y === point.y && other.x > point.x);
        card.classList.toggle("covered", below);
        card.classList.toggle("sideways", beside);
      });
    });
    this.#stockCount.classList.toggle("aside", Boolean(this.piles.s?.at(-1)));
    labelNextRanks(this);
    this.#cloth.style.height = `${bottom}px`;
    this.#keepNotesClear();
  }

  /** What is said over the felt goes above a stock that lies along its bottom edge. */
  #keepNotesClear() {
    const { height, slots } = this.#arranged;
    const beneath = this.root.clientHeight - (slots.s?.y ?? 0);
    const foot = beneath < height * 1.5 ? beneath : 0;
    this.root.parentElement?.style.setProperty("--foot", `${foot}px`);
  }
}
