// Keeps an embedded table fresh. Reloading would scroll it, and lose it if the server were away.

import { find } from "../dom.js";

const EVERY_MS = 60_000;

let drawn = find("main").innerHTML;

setInterval(async () => {
  if (document.hidden) return;
  const response = await fetch(location.href, { credentials: "omit" }).catch(() => null);
  if (!response || ![200, 404].includes(response.status)) return;
  const fresh = find("main", new DOMParser().parseFromString(await response.text(), "text/html"));
  if (fresh.innerHTML === drawn) return;
  drawn = fresh.innerHTML;
  find("main").replaceChildren(...fresh.childNodes);
}, EVERY_MS);
