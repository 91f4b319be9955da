// Where the foundations differ in their order, each is labelled with the rank that it takes next.

/** @import {Board} from "./board.js" */
import { element } from "../../shell/assets/dom.js";
import { nextRank, ways } from "./ways.js";
import { shortRank } from "./wording.js";

/** A label follows its slot, since inside it would lie under the cards. @param {Board} board */
export function labelNextRanks({ piles, slots }) {
  if (!ways.shows_next) return;
  for (const pile of Object.keys(ways.orders)) {
    const [slot, rank] = [slots[pile], nextRank(piles, pile)];
    if (!slot.nextElementSibling?.matches(".next-rank")) {
      slot.after(element("span", { class: "next-rank", "data-of": pile, "aria-hidden": "true" }));
    }
    const label = /** @type {HTMLElement} */ (slot.nextElementSibling);
    for (const axis of ["--x", "--y"]) label.style.setProperty(axis, slot.style.getPropertyValue(axis));
    label.replaceChildren(rank ? element("b", {}, `→${shortRank(rank)}`) : "");
  }
}
