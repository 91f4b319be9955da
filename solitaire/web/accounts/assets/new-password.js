// What the page says of a new password depends on whether the tokens were revoked with it.

import { gettext } from "../../shell/assets/language.js";

const form = document.querySelector("#password"); // a guest has none

if (form instanceof HTMLFormElement) {
  form.addEventListener("submit", () => {
    form.dataset.stay = new FormData(form).has("revoke_tokens")
      ? gettext("Your password is changed, and so is your recovery code. Other browsers are signed out, and your API tokens are revoked.")
      : gettext("Your password is changed, and so is your recovery code. Other browsers are signed out, and your API tokens still work.");
  });
}
