// A game's frames as the steps of a replay, each with its time.

/** @import {Board} from "../../board/assets/board.js" */
/** @import {Frame, Game, Piles} from "../../board/assets/types.js" */
import { get, getAll } from "../../shell/assets/api.js";
import { landing } from "../../board/assets/notation.js";

const EVEN_PACE_MS = 650;
const LEAST_GAP_MS = 90; // moves that were sent together have one time, but are watched in turn

/** @typedef {Frame & {undone: boolean, elapsed: number, midway?: boolean}} Step `elapsed` is its clock, in ms */

/** @typedef {{piles: Piles, move?: string, midway?: boolean}} Shown as much of a step as the board needs */

/**
 * The deal, and every move and undo.
 * @param {string} id
 * @param {{anonymous?: boolean}} [options]
 * @returns {Promise<Step[]>}
 */
export async function loadSteps(id, options) {
  /** @type {[Frame[], Game]} */
  const [frames, game] = await Promise.all([
    getAll(`/games/${id}/frames?limit=200`, options),
    get(`/games/${id}`, options),
  ]);
  const start = Date.parse(game.timed_from ?? game.started_at);
  const steps = frames
    .filter(({ type }) => ["dealt", "moved", "undone"].includes(type))
    .map((frame) => ({
      ...frame,
      undone: frame.type === "undone",
      elapsed: Math.max(0, Date.parse(frame.at) - start - 1000 * frame.paused_seconds),
    }));
  /** @type {Step[]} */
  const standing = [];
  for (const step of steps) {
    const takenBack = step.type === "undone" && standing.pop();
    if (takenBack) takenBack.undone = true;
    else standing.push(step);
  }
  return steps;
}

/** When each step is shown, in ms. @param {Step[]} steps @param {boolean} real */
export function timesOf(steps, real) {
  let time = -LEAST_GAP_MS;
  return steps.map(({ elapsed }, index) =>
    real ? (time = Math.max(elapsed, time + LEAST_GAP_MS)) : index * EVEN_PACE_MS,
  );
}

/** @param {Board} board @param {Shown[]} steps @param {number} index */
export function showStep(board, steps, index) {
  const { piles, move } = steps[index];
  board.show(piles);
  board.mark("last", landing(move, steps[index - 1]?.piles, piles));
}
