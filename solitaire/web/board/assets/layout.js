// Where piles and cards go, for a board of a given size. Pure geometry, in pixels.

/** @import {Card, Shape} from "./types.js" */

const ASPECT = 1.4;
const WIDEST_CARD = 124;
const SMALL_BOARD = 460;
const THINNEST_STRIP = 12; // the least of a covered card that shows; longer piles scroll
const FINGER_STRIP = 26;
const LARGE_INDEX_STRIP = 32;
const WASTE_STEP = 0.42; // of a card's width
const SIDE_ROWS = 4;
const AISLE = 0.15; // of a column, between piles of different kinds

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {spread?: "down" | "waste-down" | "waste-right"}} Slot
 *
 * @typedef {object} Layout
 * @property {number} width of a card
 * @property {number} height
 * @property {number} bottom where piles should end
 * @property {number} draw how many cards of the waste show
 * @property {number} roomy the strip that shows of a covered card, in a pile with room to spare
 * @property {Record<string, Slot>} slots
 */

/**
 * The size of a card, and each pile's place. A low, wide board has no room for a row above the
 * tableau, so the other piles flank it there.
 * @param {Shape} shape
 * @param {number} boardWidth
 * @param {number} boardHeight
 * @param {{leftHanded?: boolean, largeIndex?: boolean}} options
 * @returns {Layout}
 */
export function arrange(shape, boardWidth, boardHeight, { leftHanded, largeIndex } = {}) {
  const named = (/** @type {string} */ letters) =>
    [...letters].flatMap((letter) => shape.piles.filter((name) => name[0] === letter));
  const { fanned } = shape;
  const [tableau, homes] = [named("t"), named("f")];
  const spare = named("swcr").filter((name) => !fanned.includes(name));
  const flanked = boardHeight < SMALL_BOARD && boardWidth > boardHeight * 1.25;

  const [left, right] = [spare, homes].map((piles) => Math.ceil(piles.length / SIDE_ROWS));
  const first = fanned.length * (1 + AISLE);
  const columns =
    first +
    (flanked
      ? left + AISLE + tableau.length + AISLE + right
      : Math.max(tableau.length, spare.length + homes.length));
  const margin = Math.min(boardWidth, boardHeight) < SMALL_BOARD ? 4 : 16;
  const widestPitch = (boardWidth - margin) / columns;
  const fitsAcross = widestPitch * (widestPitch < 60 ? 0.94 : 0.88); // a phone cannot spare gaps
  const fitsDown = boardHeight / (flanked ? 7.6 : 6.6); // leaves room for a long pile
  const width = Math.floor(Math.min(fitsAcross, fitsDown, WIDEST_CARD));
  const height = width * ASPECT;
  const pitch = Math.min(widestPitch, width * 1.24);
  const rowPitch = height + Math.max(6, width * 0.16);
  const start = (boardWidth - pitch * (columns - 1) - width) / 2;

  /** @type {Record<string, Slot>} */
  const slots = {};
  /** @type {(name: string, column: number, row: number, spread?: Slot["spread"]) => void} */
  const put = (name, column, row, spread) => {
    slots[name] = {
      x: Math.round(start + column * pitch),
      y: Math.round(margin + row * rowPitch),
      spread,
    };
  };

  fanned.forEach((name, i) => put(name, i, 0, "down"));
  if (flanked) {
    const column = (/** @type {number} */ i) => Math.floor(i / SIDE_ROWS);
    spare.forEach((name, i) => put(name, first + column(i), i % SIDE_ROWS));
    tableau.forEach((name, i) => put(name, first + left + AISLE + i, 0, "down"));
    homes.forEach((name, i) => put(name, columns - right + column(i), i % SIDE_ROWS));
  } else {
    const indent = (columns - first - tableau.length) / 2;
    spare.forEach((name, i) => put(name, first + i, 0));
    homes.forEach((name, i) => put(name, columns - homes.length + i, 0));
    tableau.forEach((name, i) => put(name, first + indent + i, 1, "down"));
  }
  if (slots.w) slots.w.spread = flanked ? "waste-down" : "waste-right";
  if (leftHanded) mirror(slots, tableau, boardWidth - width);
  // The waste still fans to the right, so that its ranks show, and needs room before the stock.
  if (leftHanded && slots.w && !flanked) {
    slots.w.x -= Math.round((shape.draw - 1) * width * WASTE_STEP);
  }
  const roomy = largeIndex
    ? clamp(LARGE_INDEX_STRIP, width * 0.5, width * 0.66)
    : clamp(FINGER_STRIP, width * 0.31, width * 0.6);
  return { width, height, bottom: boardHeight - margin, draw: shape.draw, roomy, slots };
}

/**
 * Swaps left and right. The tableau's piles keep their order, since their numbers are keys.
 * @param {Record<string, Slot>} slots
 * @param {string[]} tableau
 * @param {number} span from the board's left edge to that of a card at its right edge
 */
function mirror(slots, tableau, span) {
  for (const slot of Object.values(slots)) slot.x = span - slot.x;
  const places = tableau.map((name) => slots[name].x).reverse();
  tableau.forEach((name, i) => (slots[name].x = places[i]));
}

/**
 * Each card's place in a pile, and the strip that shows of a covered one.
 * @param {Layout} layout
 * @param {string} pile
 * @param {Card[]} cards
 * @returns {{points: Point[], strip: number}}
 */
export function spreadOut({ width, height, bottom, draw, roomy, slots }, pile, cards) {
  const { x, y, spread } = slots[pile];
  if (!spread) return { points: cards.map(() => ({ x, y })), strip: roomy };
  if (spread !== "down") {
    const buried = Math.max(0, cards.length - draw);
    const points = cards.map((_, index) => {
      const out = Math.max(0, index - buried);
      if (spread === "waste-down") return { x, y: y + out * roomy };
      return { x: x + out * width * WASTE_STEP, y };
    });
    return { points, strip: roomy };
  }

  // Face-down cards are squeezed first, since there is nothing on them to read.
  const covered = cards.slice(0, -1);
  const faces = covered.filter(Boolean).length;
  const backs = covered.length - faces;
  const room = bottom - y - height;
  const back = clamp(
    (room - faces * roomy) / (backs || 1),
    Math.max(3, width * 0.08),
    Math.max(6, width * 0.12),
  );
  const strip = clamp((room - backs * back) / (faces || 1), THINNEST_STRIP, roomy);
  let next = y;
  const points = cards.map((card) => {
    const point = { x, y: Math.round(next) };
    next += card ? strip : back;
    return point;
  });
  return { points, strip };
}

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
