// Shows each <time data-local> in the viewer's zone: with its hour, or as a date alone if it says "date".

import { LOCALE } from "./language.js";

const MOMENT = new Intl.DateTimeFormat(LOCALE, { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", timeZoneName: "short" });
const DATE = new Intl.DateTimeFormat(LOCALE, { day: "numeric", month: "short", year: "numeric" });

function showLocalTimes() {
  for (const time of document.querySelectorAll("time")) {
    const { local } = time.dataset;
    if (local !== undefined) time.textContent = (local === "date" ? DATE : MOMENT).format(new Date(time.dateTime));
  }
}

showLocalTimes();
document.addEventListener("refreshed", showLocalTimes);
