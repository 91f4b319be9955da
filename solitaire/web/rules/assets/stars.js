// <button data-star="<url>" aria-pressed> stars a game, or takes its star off.

import { ensureSession, Problem, request } from "../../shell/assets/api.js";
import { toast } from "../../shell/assets/toast.js";
import { gettext } from "../../shell/assets/language.js";

let latest = Promise.resolve();

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-star]");
  if (!(button instanceof HTMLElement)) return;
  const url = String(button.dataset.star);
  const starred = button.getAttribute("aria-pressed") !== "true";
  show(url, starred);
  latest = latest.then(() => save(url, starred)); // in turn, so that the last press is the one that holds
});

/** @param {string} url @param {boolean} starred */
async function save(url, starred) {
  try {
    await ensureSession();
    await request(starred ? "PUT" : "DELETE", url);
    toast(starred ? gettext("Starred. It now comes first on the home page.") : gettext("The star is off."));
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    show(url, !starred);
    toast(problem.message);
  }
}

/** A game may be on the page twice. @param {string} url @param {boolean} starred */
function show(url, starred) {
  for (const button of document.querySelectorAll(`[data-star="${url}"]`)) button.setAttribute("aria-pressed", String(starred));
}
