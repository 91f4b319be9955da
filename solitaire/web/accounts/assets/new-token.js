// A new token's secret is in the API's answer and nowhere else, so it is shown here, once.

import { find } from "../../shell/assets/dom.js";

find("#new-token").addEventListener("answered", (event) => {
  const { token } = /** @type {CustomEvent} */ (event).detail;
  find("#secret code").textContent = find("#secret button").dataset.copy = token;
  find("#secret").hidden = false;
});

// What the page says of a new password depends on whether the tokens were revoked with it.

const form = document.querySelector("#password"); // a guest has none

if (form instanceof HTMLFormElement) {
  form.addEventListener("submit", () => {
    const tokens = new FormData(form).has("revoke_tokens") ? "are revoked" : "still work";
    form.dataset.stay = `Your password is changed, and so is your recovery code. Other browsers are signed out, and your API tokens ${tokens}.`;
  });
}

document.querySelector("#new-app")?.addEventListener("sending", (event) => {
  const body = /** @type {CustomEvent} */ (event).detail;
  body.redirect_uris = body.redirect_uris.trim().split(/\s+/);
});
