// A new webhook's secret is in the API's answer and nowhere else. A chat has no use for it.

import { find } from "../../shell/assets/dom.js";

document.querySelector("#new-webhook")?.addEventListener("answered", (event) => {
  const { secret, format } = /** @type {CustomEvent} */ (event).detail;
  find("#secret code").textContent = find("#secret button").dataset.copy = secret;
  find("#secret").hidden = format !== "standard";
  find("#secret").focus();
  scrollTo(0, 0);
});
