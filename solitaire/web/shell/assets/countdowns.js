// Countdowns, on the server's clock rather than the device's, and times in the viewer's zone.

import { clockText, find, serverClock } from "./dom.js";
import { refresh } from "./refresh.js";
import "./local-times.js"; // after live.js has noted the regions as the server drew them

const passed = new Set();

/** As `Date.now()`. */
export const serverTime = serverClock(find("meta[name=now]").getAttribute("content") ?? "");

function tick() {
  for (const clock of document.querySelectorAll("time")) {
    const { until, bare } = clock.dataset;
    if (!until) continue;
    const left = Math.ceil((Date.parse(until) - serverTime()) / 1000);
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
