// Small helpers for pages. None of them parses text as HTML.

import { gettext, ngettext, pgettext } from "./language.js";

/**
 * An element that the page must have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function find(selector, root = document) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** The path of a game's page. @param {string} id */
export const gamePage = (id) => String(document.body.dataset.gamePage).replace("{id}", id);

/** What the template embedded with `json_script`. @param {string} id */
export const embedded = (id) => JSON.parse(find(`#${id}`).textContent ?? "");

/** A `Date.now` that keeps the server's time. @param {string} made when the server made the page */
export function serverClock(made) {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const received = Date.now() - performance.now() + (visit?.responseStart ?? 0);
  const ahead = Date.parse(made) - received;
  return () => Date.now() + ahead;
}

/** "4:07", "1:04:07" or, past two days, "3 days". @param {number} seconds */
export function clockText(seconds) {
  const whole = Math.max(0, Math.floor(seconds));
  const hours = Math.floor(whole / 3600);
  if (hours >= 48) return ngettext("%(count)s day", "%(count)s days", Math.floor(hours / 24));
  const minutes = Math.floor(whole / 60) % 60;
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}

/** What people read for a player's name, as the server's pages have it. @param {string} name */
export function shownName(name) {
  if (/^banned-[a-z0-9]{12}$/.test(name)) return gettext("banned player");
  return name.startsWith("deleted-") ? gettext("deleted account") : name;
}

const ENGLISH_ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

/** "1st", "12th". @param {number} place */
export function ordinal(place) {
  const number = String(place);
  // Translators: A place in a table. Write a bare number here and in the other ordinals if the ending depends on the noun.
  if (place === 1) return pgettext("ordinal", "1st");
  const form = ENGLISH_ORDINALS.select(place);
  if (form === "one") return pgettext("ordinal: 21, 31", "%(number)sst", { number });
  if (form === "two") return pgettext("ordinal: 2, 22", "%(number)snd", { number });
  if (form === "few") return pgettext("ordinal: 3, 23", "%(number)srd", { number });
  return pgettext("ordinal", "%(number)sth", { number });
}

/** The grade that is chosen in Settings for new deals, or null for any.
 * It is null too on the page of a game that is dealt at random, which has no grades. */
export function chosenDifficulty() {
  if (document.querySelector("meta[name=dealt-at-random]")) return null;
  return document.documentElement.dataset.difficulty || null;
}
