// Where a won game's moves went: the stretches that cost most, each with its shorter way.

/** @import {Step} from "./steps.js" */
import { onPress } from "../../board/assets/messages.js";
import { find } from "../../shell/assets/dom.js";
import { gettext } from "../../shell/assets/language.js";

/**
 * @typedef {object} Stretch
 * @property {number} from_seq
 * @property {number} moves
 * @property {number} saving
 * @property {boolean} luck
 * @property {string} game
 */

/**
 * @param {Stretch[]} stretches
 * @param {Step[]} steps all of the game's
 * @param {Record<"played" | "shorter", (stretch: Stretch) => unknown>} show each puts a way on the board
 */
export function listStretches(stretches, steps, show) {
  const { content } = /** @type {HTMLTemplateElement} */ (find("#stretch"));
  find("#stretches").hidden = !stretches.length;
  find("#luck").hidden = !stretches.some(({ luck }) => luck);
  for (const stretch of stretches) {
    const row = /** @type {HTMLElement} */ (find("li", content).cloneNode(true));
    const before = steps.findIndex(({ seq }) => seq === stretch.from_seq);
    find("span", row).textContent = cost(before + 1, before + stretch.moves, stretch.saving);
    find(".badge", row).hidden = !stretch.luck;
    find("#stretches ol").append(row);
    onPress("#stretches li:last-child [data-way=played]", () => show.played(stretch));
    onPress("#stretches li:last-child [data-way=shorter]", () => show.shorter(stretch));
  }
}

/** @param {number} first @param {number} last @param {number} saving */
function cost(first, last, saving) {
  // Translators: The saving is how many more moves this took than the solver's way.
  if (first === last) return gettext("Move %(first)s cost %(saving)s", { first, saving });
  return gettext("Moves %(first)s–%(last)s cost %(saving)s", { first, last, saving });
}
