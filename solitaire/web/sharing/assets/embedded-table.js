// Keeps an embedded table fresh. Reloading would scroll it, and lose it if the server were away.

import { find } from "../../shell/assets/dom.js";

const EVERY_MS = 60_000;

let drawn = find("main").innerHTML;

const timer = setInterval(refresh, EVERY_MS);
document.addEventListener("visibilitychange", refresh);

async function refresh() {
  if (document.hidden) return;
  const response = await fetch(location.href, { credentials: "omit" }).catch(() => null);
  if (!response || ![200, 404].includes(response.status)) return;
  const fresh = find("main", new DOMParser().parseFromString(await response.text(), "text/html"));
  if (!("changing" in fresh.dataset)) clearInterval(timer);
  if (fresh.innerHTML !== drawn) draw(fresh);
}

/** Its reader keeps their place in the table. @param {HTMLElement} fresh */
function draw(fresh) {
  const before = document.querySelector(".scroll");
  const [top, focused] = [before?.scrollTop ?? 0, before === document.activeElement];
  drawn = fresh.innerHTML;
  find("main").replaceChildren(...fresh.childNodes);
  document.dispatchEvent(new Event("refreshed"));
  const after = document.querySelector(".scroll");
  after?.scrollTo(0, top);
  if (focused && after instanceof HTMLElement) after.focus({ preventScroll: true });
}
