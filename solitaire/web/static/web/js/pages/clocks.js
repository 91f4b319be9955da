// Countdowns, on the server's clock rather than the device's.

import { clockText, find } from "../dom.js";
import { refresh } from "./live.js";

const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const received = Date.now() - performance.now() + (visit?.responseStart ?? 0);
const ahead = Date.parse(find("meta[name=now]").getAttribute("content") ?? "") - received;
const passed = new Set();

function tick() {
  for (const clock of document.querySelectorAll("time")) {
    const { until, bare } = clock.dataset;
    if (!until) continue;
    const left = Math.ceil((Date.parse(until) - Date.now() - ahead) / 1000);
    const text = bare === undefined ? clockText(left) : String(Math.max(left, 1));
    if (clock.textContent !== text) clock.textContent = text;
    if (left <= 0 && !passed.has(until)) {
      passed.add(until);
      // A random delay, so that browsers do not all refresh at once.
      setTimeout(refresh, 1000 + Math.random() * 4000);
    }
  }
}

tick();
setInterval(tick, 200);
document.addEventListener("refreshed", tick);
