// What a pile is called. Many languages inflect it, so each use has names of its own.

import { pgettext } from "../../shell/assets/language.js";
import { discards, ways } from "./ways.js";

/** @typedef {Record<string, (at: Record<string, string | number>) => string>} Names by kind of pile */

/** @type {Names} */
const NAMES = {
  // Translators: The names with this context stand in brackets, or in any part of a refusal.
  place: (at) => pgettext("pile", "row %(row)s, place %(place)s", at),
  removed: () => pgettext("pile", "the removed cards"),
  only: () => pgettext("pile", "the foundation"),
  t: (at) => pgettext("pile", "pile %(number)s", at),
  f: (at) => pgettext("pile", "foundation %(number)s", at),
  r: (at) => pgettext("pile", "reserve %(number)s", at),
  c: (at) => pgettext("pile", "cell %(number)s", at),
  s: () => pgettext("pile", "stock"),
  w: () => pgettext("pile", "waste"),
};

/** @type {Names} */
const TITLES = {
  // Translators: The names with this context begin a sentence or a label: “Pile 3 is empty.”
  place: (at) => pgettext("pile, as a subject", "Row %(row)s, place %(place)s", at),
  removed: () => pgettext("pile, as a subject", "The removed cards"),
  only: () => pgettext("pile, as a subject", "The foundation"),
  t: (at) => pgettext("pile, as a subject", "Pile %(number)s", at),
  f: (at) => pgettext("pile, as a subject", "Foundation %(number)s", at),
  r: (at) => pgettext("pile, as a subject", "Reserve %(number)s", at),
  c: (at) => pgettext("pile, as a subject", "Cell %(number)s", at),
  s: () => pgettext("pile, as a subject", "Stock"),
  w: () => pgettext("pile, as a subject", "Waste"),
};

/** @type {Names} */
const DESTINATIONS = {
  // Translators: The names with this context say where a card goes: “9♥ to pile 3”. They may hold the preposition, if the sentences then leave it out.
  place: (at) => pgettext("pile, as a destination", "row %(row)s, place %(place)s", at),
  removed: () => pgettext("pile, as a destination", "the removed cards"),
  only: () => pgettext("pile, as a destination", "the foundation"),
  t: (at) => pgettext("pile, as a destination", "pile %(number)s", at),
  f: (at) => pgettext("pile, as a destination", "foundation %(number)s", at),
  r: (at) => pgettext("pile, as a destination", "reserve %(number)s", at),
  c: (at) => pgettext("pile, as a destination", "cell %(number)s", at),
  s: () => pgettext("pile, as a destination", "stock"),
  w: () => pgettext("pile, as a destination", "waste"),
};

/** @param {Names} names @param {string} pile */
function nameAmong(names, pile) {
  const row = ways.rows.findIndex((places) => places.includes(pile));
  if (row >= 0) return names.place({ row: row + 1, place: ways.rows[row].indexOf(pile) + 1 });
  if (pile === "f1" && discards) return names.removed({});
  if (pile === "f1" && ways.tap === "plays") return names.only({});
  return names[pile[0]]({ number: pile.slice(1) });
}

/** "pile 3", or "row 2, place 1" where cards lie singly. @param {string} pile */
export const pileName = (pile) => nameAmong(NAMES, pile);

/** @param {string} pile */
export const pileTitle = (pile) => nameAmong(TITLES, pile);

/** @param {string} pile */
export const destination = (pile) => nameAmong(DESTINATIONS, pile);
