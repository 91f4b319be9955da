// Countdowns, on the server's clock rather than the device's.

import { clockText, find } from "../dom.js";
import { refresh } from "./live.js";

const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const received = performance.timeOrigin + (visit?.responseStart ?? 0);
// The server writes UTC, with no zone.
const ahead = Date.parse(`${find("meta[name=now]").getAttribute("content")?.slice(0, 23)}Z`) - received;
const passed = new Set();

function tick() {
  for (const clock of document.querySelectorAll("time")) {
    const { until, since, bare } = clock.dataset;
    const now = Date.now() + ahead;
    if (since) show(clock, clockText((now - Date.parse(since)) / 1000));
    if (!until) continue;
    const left = Math.ceil((Date.parse(until) - now) / 1000);
    show(clock, bare === undefined ? clockText(left) : String(Math.max(left, 1)));
    if (left <= 0 && !passed.has(until)) {
      passed.add(until);
      // Not every browser at the stroke of midnight.
      setTimeout(refresh, 1000 + Math.random() * 4000);
    }
  }
}

/** @param {HTMLElement} clock @param {string} text */
function show(clock, text) {
  if (clock.textContent !== text) clock.textContent = text;
}

tick();
setInterval(tick, 200);
document.addEventListener("refreshed", tick);
