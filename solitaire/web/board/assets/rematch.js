// The button for a rematch, on the result of a race or a duel.

import { post } from "../../shell/assets/api.js";
import { find, shownName } from "../../shell/assets/dom.js";
import { gettext } from "../../shell/assets/language.js";
import { onPress } from "./messages.js";

const title = document.title;

/** @param {string} contest its path */
export function listenForRematch(contest) {
  onPress("#rematch", async ({ dataset }) => {
    const { id } = await post(`/${contest}/rematch`);
    location.assign(dataset.onward?.replace("{id}", id) ?? "");
  });
}

/**
 * Shows the button, and gives the words for an offer. The title tells one who is in another tab.
 * @param {string} label
 * @param {string | null} asker who is waiting for the rematch
 */
export function showRematch(label, asker) {
  const button = document.getElementById("rematch");
  if (!button) return "";
  button.hidden = false;
  find("span", button).textContent = label;
  document.title = asker ? gettext("Rematch? %(title)s", { title }) : title;
  return asker ? gettext("%(name)s wants a rematch.", { name: shownName(asker) }) : "";
}
