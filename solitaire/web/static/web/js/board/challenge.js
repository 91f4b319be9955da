// The page that a challenge link opens.

import { startGame } from "../api.js";
import { find } from "../dom.js";

/** @type {HTMLButtonElement} */
const accept = find("[data-accept]");

accept.addEventListener("click", () => {
  accept.disabled = true;
  startGame(`/games/${accept.dataset.accept}/challenge`).catch((problem) => {
    accept.disabled = false;
    Object.assign(find("#message"), { textContent: problem.message, hidden: false });
  });
});
