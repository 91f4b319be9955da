// Small helpers for pages. None of them parses text as HTML.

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
  if (hours >= 48) return `${Math.floor(hours / 24)} days`;
  const minutes = Math.floor(whole / 60) % 60;
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}

/** What people read for a player's name, as the server's pages have it. @param {string} name */
export function shownName(name) {
  if (/^banned-[a-z0-9]{12}$/.test(name)) return "banned player";
  return name.startsWith("deleted-") ? "deleted account" : name;
}

/** "1 move", "2 moves". @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };

/** "1st", "12th". @param {number} rank */
export const ordinal = (rank) => rank + SUFFIXES[ORDINALS.select(rank)];

/** The grade that is chosen in Settings for new deals, or null for any.
 * It is null too on the page of a game that is dealt at random, which has no grades. */
export function chosenDifficulty() {
  if (document.querySelector("meta[name=dealt-at-random]")) return null;
  return document.documentElement.dataset.difficulty || null;
}
