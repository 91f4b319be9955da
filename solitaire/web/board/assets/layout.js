// From the server's arrangements, in card widths, to each card's place in pixels.

/** @import {Arrangement, Card, Piles, Place, Shape} from "./types.js" */

const ASPECT = 1.4;
const WIDEST_CARD = 124;
const NARROWEST_CARD = 24; // a table too high for this scrolls
const ROOMY_CARD = 60; // from here on, the gaps between piles can be wider
const SMALL_BOARD = 460;
const MOST_SPREAD = 1.17; // how far the piles move apart on a board with width to spare
const HEAD_START = 1.35; // of the arrangement that was made for a board of this shape
const ROW_GAP = 6;

// How much of a covered card shows.
const THINNEST_STRIP = 12; // longer piles scroll
const READABLE_STRIP = 18; // longer piles push the one below them down, while it has room
const FINGER_STRIP = 26;
const THUMB_STRIP = 44;
const LARGE_INDEX_STRIP = 32;
const SIDEWAYS_STRIP = 0.42; // of a card's width

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Place} Slot a place whose lengths are in pixels
 *
 * @typedef {object} Layout
 * @property {number} width of a card
 * @property {number} height
 * @property {number} roomy the strip that shows of a covered card, in a pile with room to spare
 * @property {number} roomyBack the same, of a face-down card
 * @property {Record<string, Slot>} slots in the order in which they are drawn
 */

/**
 * The size of a card, and each pile's place.
 * @param {Shape} shape
 * @param {number} boardWidth
 * @param {number} boardHeight
 * @param {{leftHanded?: boolean, largeIndex?: boolean}} options
 * @returns {Layout}
 */
export function arrange(shape, boardWidth, boardHeight, { leftHanded, largeIndex } = {}) {
  const margin = Math.min(boardWidth, boardHeight) < SMALL_BOARD ? 4 : 16;
  const [across, down] = [boardWidth - 2 * margin, boardHeight - 2 * margin];
  const table = choose(shape.arrangements, across, down);
  const widest = across / table.width;
  const fitsAcross = widest > ROOMY_CARD ? Math.max(ROOMY_CARD, widest * 0.95) : widest;
  const fitsDown = Math.max(down / table.height, NARROWEST_CARD);
  const width = Math.floor(Math.min(fitsAcross, fitsDown, WIDEST_CARD));

  const pitch = Math.min(widest, width * MOST_SPREAD);
  const left = (boardWidth - pitch * table.width + pitch - width) / 2;
  const spare = Math.max(0, down - table.height * width);
  const places = leftHanded ? mirrored(table) : table.places;
  const slots = Object.entries(places).map(([pile, place]) => [
    pile,
    {
      ...place,
      x: Math.round(left + place.x * pitch),
      y: Math.round(margin + place.y * width + place.drop * spare),
      reach: place.reach * (place.fan === "right" ? pitch : width) + place.stretch * spare,
    },
  ]);

  // An upright phone has more height than its narrow cards need, so the piles spread down it.
  const upright = table.name === "tall";
  const strip = upright ? THUMB_STRIP : largeIndex ? LARGE_INDEX_STRIP : FINGER_STRIP;
  return {
    width,
    height: width * ASPECT,
    roomy: clamp(strip, width * (largeIndex ? 0.5 : 0.31), width * (upright ? 1 : 0.66)),
    roomyBack: Math.max(upright ? 14 : 6, width * 0.12),
    slots: Object.fromEntries(slots),
  };
}

/**
 * The arrangement with the largest cards.
 * @param {Arrangement[]} arrangements
 * @param {number} across
 * @param {number} down
 */
function choose(arrangements, across, down) {
  const low = down < SMALL_BOARD && across > down * 1.25;
  const expected = low ? "low" : down > across ? "tall" : "wide";
  const size = (/** @type {Arrangement} */ { name, width, height }) =>
    Math.min(across / width, down / height, WIDEST_CARD) * (name === expected ? HEAD_START : 1);
  const fitting = arrangements.filter(({ name }) => name !== "tall" || expected === "tall");
  return fitting.reduce((best, other) => (size(other) > size(best) ? other : best));
}

/**
 * Swaps left and right. The tableau moves as a whole, since its piles' numbers are keys.
 * @param {Arrangement} table
 */
function mirrored({ width, places }) {
  const end = (/** @type {Place} */ { x, fan, reach }) => x + 1 + (fan === "right" ? reach : 0);
  const central = Object.values(places).filter((place) => place.central);
  const shift = width - Math.max(...central.map(end)) - Math.min(...central.map(({ x }) => x));
  const swapped = Object.entries(places).map(([pile, place]) => [
    pile,
    { ...place, x: place.central ? place.x + shift : width - end(place) },
  ]);
  return /** @type {Record<string, Place>} */ (Object.fromEntries(swapped));
}

/**
 * The layout for a position, in which a pile that outgrows its room pushes down those below it.
 * @param {Layout} layout
 * @param {Piles} piles
 * @returns {Layout}
 */
export function makeRoom(layout, piles) {
  const { width, height } = layout;
  const slots = Object.fromEntries(Object.entries(layout.slots).map(([at, s]) => [at, { ...s }]));
  const fromTheTop = Object.keys(slots).sort((a, b) => slots[a].y - slots[b].y);
  /** @type {(pile: string, strip: number) => number} */
  const length = (pile, strip) => {
    if (slots[pile].fan !== "down") return 0;
    const { faces, backs } = covered(slots[pile], piles[pile] ?? []);
    return faces * strip + backs * thinnestBack(width);
  };
  for (const pile of fromTheTop) {
    const slot = slots[pile];
    const { x, y } = layout.slots[pile];
    const under = (/** @type {Slot} */ other) =>
      other.y >= y + height && other.x < x + width && x < rightEdge(other, width);
    const below = fromTheTop.filter((other) => under(layout.slots[other]));
    const next = below.filter((other) => slots[other].y < slots[below[0]].y + height);
    const slack = next.map((other) =>
      slots[other].fan === "down" ? slots[other].reach - length(other, READABLE_STRIP) : 0,
    );
    if (slot.fan === "down") {
      const borrowed = slot.reach + (next.length ? Math.max(0, Math.min(...slack)) : 0);
      const wanted = Math.min(length(pile, READABLE_STRIP), borrowed);
      slot.reach = Math.max(slot.reach, wanted, length(pile, THINNEST_STRIP));
    }
    const end = slot.y + height + (slot.fan === "down" ? slot.reach : 0);
    const nominal = y + height + (slot.fan === "down" ? layout.slots[pile].reach : 0);
    if (end <= nominal + 1) continue;
    for (const other of below.map((name) => slots[name])) {
      const push = Math.max(0, Math.round(end + ROW_GAP - other.y));
      other.y += push;
      if (other.fan === "down") other.reach = Math.max(0, other.reach - push);
    }
  }
  return { ...layout, slots };
}

/**
 * Each card's place in a pile, and the strip that shows of a covered one.
 * @param {Layout} layout
 * @param {string} pile
 * @param {Card[]} cards
 * @returns {{points: Point[], strip: number}}
 */
export function spreadOut({ width, roomy, roomyBack, slots }, pile, cards) {
  const slot = slots[pile];
  const { x, y, fan, reach } = slot;
  if (fan === "none") return { points: cards.map(() => ({ x, y })), strip: roomy };

  // Face-down cards are squeezed first, since there is nothing on them to read.
  const { buried, faces, backs } = covered(slot, cards);
  const widest = fan === "right" ? width * SIDEWAYS_STRIP : roomy;
  const thinnest = Math.min(thinnestBack(width), reach / (faces + backs || 1));
  const back = clamp((reach - faces * widest) / (backs || 1), thinnest, roomyBack);
  const strip = Math.min((reach - backs * back) / (faces || 1), widest);
  let next = 0;
  const points = cards.map((card, index) => {
    const offset = Math.round(next);
    if (index >= buried) next += card ? strip : back;
    return fan === "right" ? { x: x + offset, y } : { x, y: y + offset };
  });
  return { points, strip };
}

/**
 * The places whose cards lie over this one's, as in a pyramid.
 * @param {Layout} layout
 * @param {string} pile
 * @param {Piles} piles
 */
export function placesOver({ width, height, slots }, pile, piles) {
  const { x, y, overlaps } = slots[pile];
  const names = overlaps ? Object.keys(slots) : [];
  return names
    .slice(names.indexOf(pile) + 1)
    .filter((name) => piles[name]?.length)
    .map((name) => slots[name])
    .filter((other) => Math.abs(other.x - x) < width && Math.abs(other.y - y) < height);
}

/** The cards beneath the top one: those left out of the fan, and those in it. */
const covered = (/** @type {Slot} */ { shows }, /** @type {Card[]} */ cards) => {
  const buried = Math.max(0, cards.length - (shows ?? cards.length));
  const fanned = cards.slice(buried, -1);
  const faces = fanned.filter(Boolean).length;
  return { buried, faces, backs: fanned.length - faces };
};

/** @param {Slot} slot @param {number} width */
const rightEdge = ({ x, fan, reach }, width) => x + width + (fan === "right" ? reach : 0);

/** @param {number} width */
const thinnestBack = (width) => Math.max(3, width * 0.07);

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
