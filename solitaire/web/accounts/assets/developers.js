// A new token's secret is in the API's answer and nowhere else, so it is shown here, once.

import { find } from "../../shell/assets/dom.js";

find("#new-token").addEventListener("answered", (event) => {
  const { token } = /** @type {CustomEvent} */ (event).detail;
  find("#secret code").textContent = find("#secret button").dataset.copy = token;
  find("#secret").hidden = false;
});

document.querySelector("#new-app")?.addEventListener("sending", (event) => {
  const body = /** @type {CustomEvent} */ (event).detail;
  body.redirect_uris = body.redirect_uris.trim().split(/\s+/);
});
