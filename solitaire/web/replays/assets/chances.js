// The chance of winning along a replay, plotted above its timeline.

/** @import {Step} from "./steps.js" */
import { find } from "../../shell/assets/dom.js";
import { findLastIndex } from "../../shell/assets/fallbacks.js";
import { gettext, percent } from "../../shell/assets/language.js";

/** @typedef {{seq: number, samples: number, won: number, lost: number}} Chance */

/**
 * The least and the most that it can be after an event, as shares. Between two points it is read
 * off the line that joins them.
 * @param {Chance[]} chances
 * @param {number} seq
 */
function boundsAt(chances, seq) {
  const at = Math.max(0, findLastIndex(chances, (point) => point.seq <= seq));
  const [before, after] = [chances[at], chances[at + 1] ?? chances[at]];
  const along = Math.max(0, seq - before.seq) / (after.seq - before.seq || Infinity);
  const between = (/** @type {(point: Chance) => number} */ share) =>
    share(before) + along * (share(after) - share(before));
  return {
    least: between(({ won, samples }) => won / samples),
    most: between(({ lost, samples }) => 1 - lost / samples),
  };
}

/** @param {Chance[]} chances @param {Step[]} steps */
export function plotChances(chances, steps) {
  const bounds = steps.map(({ seq }) => boundsAt(chances, seq));
  if (bounds.length === 1) bounds.push(bounds[0]);
  for (const edge of /** @type {const} */ (["least", "most"])) {
    const points = bounds.map((each, index) => `${index / (bounds.length - 1)},${1 - each[edge]}`);
    find(`#chances .${edge}`).setAttribute("points", `0,1 ${points.join(" ")} 1,1`);
  }
  find("#chances").hidden = false;
  find("#hindsight").hidden = chances.every(({ samples }) => samples === 1);
}

/**
 * @param {Chance[]} chances
 * @param {Step[]} steps
 * @param {number} index
 * @param {string} verdict on the real deal, at that step
 */
export function showChance(chances, steps, index, verdict) {
  const { least, most } = boundsAt(chances, steps[index].seq);
  // A few dozen samples tell no more than this.
  const [from, to] = [least, most].map((share) => 5 * Math.round(20 * share));
  // The real deal is one way that the cards could lie, even if no sample came out as it does.
  const near = verdict === "winnable" ? to === 0 : verdict === "unwinnable" && from === 100;
  const figure = (from === to ? "" : `${from}–`) + percent(to / 100);
  find("#chance").textContent = near ? gettext("near %(percent)s", { percent: figure }) : figure;
  const across = String(index / (steps.length - 1 || 1));
  for (const end of ["x1", "x2"]) find("#chances line").setAttribute(end, across);
}
