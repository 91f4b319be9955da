// The solver's view of a finished game: along the timeline, and in words.

/** @import {Game} from "../board/types.js" */
/** @import {Step} from "./track.js" */
import { counted, find, gamePage } from "../dom.js";

/**
 * @typedef {object} Analysis
 * @property {"pending" | "done"} status
 * @property {("winnable" | "unwinnable" | "unknown")[]} verdicts by seq
 * @property {number | null} losing_seq
 * @property {string | null} better_game
 * @property {number | null} better_from
 * @property {number | null} par
 */

const VERDICTS = { winnable: "Winnable", unwinnable: "Lost", unknown: "Unknown" };

/** @param {Analysis} analysis @param {Game} game @param {Step[]} steps */
export function showAnalysis(analysis, game, steps) {
  const { verdicts, losing_seq, better_game, better_from } = analysis;
  const edge = (/** @type {number} */ index) =>
    `${((index - 0.5) / (steps.length - 1 || 1)) * 100}%`;
  const bands = steps.flatMap(({ seq }, index) => {
    const [verdict, before] = [verdicts[seq], verdicts[steps[index - 1]?.seq]];
    if (verdict === before) return [];
    return [
      ...(before ? [`var(--${before}) ${edge(index)}`] : []),
      `var(--${verdict}) ${edge(index)}`,
    ];
  });
  find("#scrubber").style.setProperty(
    "--verdicts",
    `linear-gradient(90deg, ${bands}, ${bands.at(-1)})`,
  );

  find("#analyse").hidden = true;
  find("#analysis").hidden = false;
  find("#analysis p").textContent = summary(analysis, game, steps);
  find("[data-action=losing]").hidden = losing_seq === null;
  /** @type {HTMLAnchorElement} */
  const better = find("#better");
  better.hidden = !better_game;
  if (better_game) better.href = `${gamePage(better_game)}?play#${better_from ?? 0}`;
}

/** @param {Analysis} analysis @param {Step} step */
export function showVerdict({ verdicts }, { seq }) {
  const badge = find("#verdict");
  badge.hidden = false;
  badge.dataset.verdict = verdicts[seq];
  badge.textContent = VERDICTS[verdicts[seq]];
}

/** @param {Analysis} analysis @param {Game} game @param {Step[]} steps */
function summary({ verdicts, losing_seq, par }, game, steps) {
  if (game.status === "won") {
    return par && par < game.moves
      ? `Won in ${counted(game.moves, "move")}. The solver needs ${par}.`
      : "The solver found no shorter win.";
  }
  const losing = steps.findIndex(({ seq }) => seq === losing_seq);
  if (losing > 0) return `Move ${losing}, ${steps[losing].move}, lost a game that could be won.`;
  if (losing_seq !== null) return "The move that lost the game was undone.";
  if (verdicts[0] === "unwinnable") return "This deal could never be won.";
  if (verdicts.at(-1) === "winnable") return "The game could still be won when it ended.";
  return "The solver could not tell where this game was lost.";
}
