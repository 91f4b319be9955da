// The catalogue's search, as it is typed. The server draws the results, as it does without scripts.

import { find } from "../../shell/assets/dom.js";
import { refresh } from "../../shell/assets/refresh.js";

const PAUSE_MS = 150;

/** @type {HTMLFormElement} */
const form = find("#finder");
let timer = 0;

function show() {
  const chosen = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
  const address = new URL(form.action);
  address.search = String(new URLSearchParams(chosen.filter(([, value]) => value)));
  history.replaceState(null, "", address);
  refresh();
}

form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(show, PAUSE_MS);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  show();
});
