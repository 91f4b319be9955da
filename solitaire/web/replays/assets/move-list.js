// The list of moves beside a replay.

/** @import {Step} from "./steps.js" */
import { element, find } from "../../shell/assets/dom.js";
import { pgettext } from "../../shell/assets/language.js";
import { phrase, withCards } from "./move-wording.js";

const list = find("#moves");

/** What stands beside the move at which the game turned, by its class. @type {Record<string, string>} */
const REMARKS = {
  losing: pgettext("move", "lost here"),
  unclear: pgettext("move", "lost here"),
  mistake: pgettext("move", "mistake"),
  unlucky: pgettext("move", "unlucky"),
  better: pgettext("move", "better"),
};

/** @param {Step[]} steps @param {number | null} turningSeq @param {string} turn its class */
export function listMoves(steps, turningSeq, turn) {
  const items = document.createDocumentFragment();
  steps.forEach(({ seq, undone }, index) => {
    const link = element(
      "a",
      { href: `#${seq}` },
      element("small", {}, index ? String(index) : ""),
      element("span", {}, ...withCards(phrase(steps, index))),
    );
    link.classList.toggle("undone", undone);
    link.classList.toggle(turn, seq === turningSeq);
    if (seq === turningSeq) link.dataset.remark = REMARKS[turn];
    items.append(element("li", {}, link));
  });
  list.replaceChildren(items);
}

/** Scrolls the list, and never the page. @param {number} index */
export function markMove(index) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const item = /** @type {HTMLElement} */ (list.children[index]);
  find("a", item).setAttribute("aria-current", "step");
  list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}
