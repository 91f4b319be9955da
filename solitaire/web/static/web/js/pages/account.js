// A new token's secret is in the API's answer and nowhere else, so it is shown here, once.

import { find } from "../dom.js";

find("#new-token").addEventListener("answered", (event) => {
  const { token } = /** @type {CustomEvent} */ (event).detail;
  find("#secret code").textContent = find("#secret button").dataset.copy = token;
  find("#secret").hidden = false;
});
