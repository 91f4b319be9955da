// The button that shows what was typed in a password field.

import { find } from "../../shell/assets/dom.js";
import { gettext, pgettext } from "../../shell/assets/language.js";

for (const field of document.querySelectorAll(".password")) {
  /** @type {HTMLInputElement} */
  const input = find("input", field);
  const button = find("[data-reveal]", field);
  const reveal = (/** @type {boolean} */ shown) => {
    input.type = shown ? "text" : "password";
    find("span", button).textContent = shown ? pgettext("verb", "Hide") : pgettext("verb", "Show");
    find(".visually-hidden", button).textContent = shown ? gettext("Hide password") : gettext("Show password");
  };
  button.addEventListener("click", () => reveal(input.type === "password"));
  // A browser offers to save a password only from a hidden field, and remembers any other as text.
  input.form?.addEventListener("submit", () => reveal(false));
}
