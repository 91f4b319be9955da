// Countdowns, on the server's clock rather than the device's, and times in the viewer's zone.

import { clockText, find, serverClock } from "../dom.js";
import { refresh } from "./live.js";

const passed = new Set();
const LOCAL = new Intl.DateTimeFormat("en-GB", { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", timeZoneName: "short" });

/** As `Date.now()`. */
export const serverTime = serverClock(find("meta[name=now]").getAttribute("content") ?? "");

function showLocalTimes() {
  for (const time of document.querySelectorAll("time")) {
    if ("local" in time.dataset) time.textContent = LOCAL.format(new Date(time.dateTime));
  }
}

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
showLocalTimes();
document.addEventListener("refreshed", tick);
document.addEventListener("refreshed", showLocalTimes);
