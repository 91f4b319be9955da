// The list of moves beside a replay.

/** @import {Step} from "./track.js" */
import { cardAt, locate } from "../board/notation.js";
import { shortCard } from "../board/words.js";
import { element, find } from "../dom.js";

const list = find("#moves");

/** @param {Step[]} steps @param {number | null} losingSeq */
export function listMoves(steps, losingSeq) {
  const items = document.createDocumentFragment();
  steps.forEach(({ seq, move = "undo", type, undone }, index) => {
    const before = steps[index - 1]?.piles;
    const from = before && locate(before, move)?.from;
    const card = from && cardAt(before, from);
    const link = element(
      "a",
      { href: `#${seq}` },
      element("small", {}, index ? String(index) : ""),
      ...(card ? [element("b", { "data-suit": card[1] }, shortCard(card)), " "] : []),
      type === "dealt" ? "The deal" : move,
    );
    link.classList.toggle("undone", undone);
    link.classList.toggle("losing", seq === losingSeq);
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
