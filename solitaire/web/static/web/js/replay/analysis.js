// The solver's view of a finished game: along the timeline, and in words.

/** @import {Game} from "../board/types.js" */
/** @import {Step} from "./track.js" */
import { counted, find } from "../dom.js";
import { phrase, withCards } from "./phrases.js";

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
const QUOTED_MOVES = 3;

/**
 * @param {Analysis} analysis
 * @param {Game} game
 * @param {Step[]} steps
 * @param {Step[] | null} better
 */
export function showAnalysis(analysis, game, steps, better) {
  const { verdicts, losing_seq, better_from } = analysis;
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
  const instead = better ? ` ${opening(better, better_from ?? 0)}` : "";
  find("#analysis p").replaceChildren(...withCards(summary(analysis, game, steps) + instead));
  find("[data-action=losing]").hidden = losing_seq === null;
  find("#better").hidden = !better;
}

/** How the better line begins. @param {Step[]} line @param {number} shared moves before it */
function opening(line, shared) {
  const moves = line.slice(shared + 1, shared + 1 + QUOTED_MOVES).map(({ seq }) => phrase(line, seq));
  const rest = line.length - 1 - shared - moves.length;
  return `This wins instead: ${moves.join(", ")}${rest ? `, and ${counted(rest, "more move")}` : ""}.`;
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
  if (losing > 0) return `Move ${losing}, ${phrase(steps, losing)}, lost a game that could be won.`;
  if (losing_seq !== null) return "The move that lost the game was undone.";
  if (verdicts[0] === "unwinnable") return "This deal could never be won.";
  if (verdicts.at(-1) === "winnable") return "The game could still be won when it ended.";
  return "The solver could not tell where this game was lost.";
}
