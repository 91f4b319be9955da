// Keeps a page up to date by asking the server to draw it again, so no view is written twice.

import { timeout } from "./fallbacks.js";

const POLL_MS = 2_500;

/** What the server last sent for each region, so that one which has not changed is left alone. */
const drawn = new Map(regions(document).map((region) => [region.id, region.outerHTML]));
let wanted = false;
let busy = false;

/** Calls during a refresh cause just one more after it. A hidden page waits until it is seen. */
export async function refresh() {
  wanted = true;
  if (busy) return;
  busy = true;
  while (wanted && !document.hidden) {
    wanted = false;
    try {
      await redraw();
    } catch {
      wanted = true; // the next poll tries again
      break;
    }
  }
  busy = false;
}

async function redraw() {
  const response = await fetch(location.href, { signal: timeout(15_000) });
  if (response.status === 404 || response.redirected) return location.reload();
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const fresh of regions(page)) {
    const stale = document.getElementById(fresh.id);
    if (!stale || drawn.get(fresh.id) === fresh.outerHTML) continue;
    drawn.set(fresh.id, fresh.outerHTML);
    replace(stale, fresh);
  }
  document.dispatchEvent(new Event("refreshed"));
}

/** Replaces a region's content, and keeps what was typed into it and the keyboard's focus. @param {Element} stale @param {Element} fresh */
export function replace(stale, fresh) {
  const focused = stale.contains(document.activeElement) ? document.activeElement : null;
  const typedInto = fieldsIn(stale).filter((field) => field.value !== field.defaultValue);
  const kept = new Map(typedInto.map((field) => [identity(field), field]));
  const wasFocused = focused && identity(focused);
  stale.replaceChildren(...fresh.childNodes);
  for (const field of fieldsIn(stale)) {
    const old = kept.get(identity(field));
    if (!old) continue;
    field.replaceWith(old); // the element itself, which keeps its caret
    old.closest("details")?.setAttribute("open", "");
  }
  if (!focused) return;
  const twin = [...stale.querySelectorAll(focused.localName)].find((other) => identity(other) === wasFocused);
  if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
}

/** @param {Element} region */
function fieldsIn(region) {
  return [...region.querySelectorAll("input"), ...region.querySelectorAll("textarea")];
}

/** What an element shares with itself in another drawing, and not with its like in another form. @param {Element} element */
function identity(element) {
  const form = element.closest("form");
  const hidden = [...(form?.querySelectorAll("[type=hidden]") ?? [])].map((field) => field.getAttribute("value"));
  return JSON.stringify([form?.dataset.api, hidden, element.getAttribute("name"), element.getAttribute("href"), element.textContent]);
}

/** @param {Document} page */
function regions(page) {
  return [...page.querySelectorAll("[data-live]")];
}

setInterval(() => (wanted || document.querySelector("[data-poll]")) && refresh(), POLL_MS);
document.addEventListener("visibilitychange", () => document.hidden || (drawn.size && refresh()));
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
