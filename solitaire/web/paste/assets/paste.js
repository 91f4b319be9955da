// A pasted board travels in the page's address, so that it can be shared, and so has a limit.
// `maxlength` would cut it short without a word.

import { find } from "../../shell/assets/dom.js";
import { ngettext } from "../../shell/assets/language.js";

/** @type {HTMLTextAreaElement} */
const board = find("#paste textarea");
const longest = Number(board.dataset.longest);
const tooLong = ngettext("A board may have at most %(count)s character here.", "A board may have at most %(count)s characters here.", longest);

board.addEventListener("input", () => {
  const sent = board.value.replaceAll("\n", "\r\n");
  board.setCustomValidity(sent.length > longest ? tooLong : "");
});
