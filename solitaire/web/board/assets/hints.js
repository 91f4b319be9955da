// Asks the solver for a hint, and shows it for as long as the position stands.

/** @import {Board} from "./board.js" */
/** @import {LiveGame} from "./live-game.js" */
import { get, post } from "../../shell/assets/api.js";
import { whenDone } from "../../shell/assets/jobs.js";
import { gettext, ngettext, sentence } from "../../shell/assets/language.js";
import { tell } from "./messages.js";
import { describeMove } from "./wording.js";

/**
 * @typedef {object} Hint
 * @property {string} id
 * @property {number} seq
 * @property {"pending" | "done"} status
 * @property {string | null} move
 * @property {number | null} undos
 * @property {string} detail
 */

/** @param {Board} board @param {LiveGame} live */
export async function askForHint(board, live) {
  tell(gettext("Thinking…"), { lasting: true });
  await live.settled();
  const { id, moves } = live.game;
  await show(board, live, await post(`/games/${id}/hints`), moves);
}

/**
 * Brings back the hint that a reload would have lost.
 * @param {Board} board
 * @param {LiveGame} live
 */
export async function restoreHint(board, live) {
  const { id, moves, assisted } = live.game;
  if (!assisted) return;
  const [newest] = (await get(`/games/${id}/hints?limit=1`)).results;
  if (!newest) return;
  /** @type {{results: {move?: string}[]}} */
  const since = await get(`/games/${id}/events?after=${newest.seq}&limit=200`); // pauses, perhaps
  if (!since.results.some(({ move }) => move)) await show(board, live, newest, moves);
}

/**
 * @param {Board} board
 * @param {LiveGame} live
 * @param {Hint} asked
 * @param {number} moves the count when it was asked
 */
async function show(board, live, asked, moves) {
  const hint = await whenDone(asked, async () => {
    /** @type {{results: Hint[]}} */
    const { results } = await get(`/games/${live.game.id}/hints`);
    return results.find(({ id }) => id === asked.id) ?? asked;
  });
  if (live.game.moves !== moves || live.shown.length || live.game.status !== "active") return;
  board.point(hint.move);
  tell(inWords(board, hint), { lasting: true });
}

/** @param {Board} board @param {Hint} hint */
function inWords(board, { move, undos, detail }) {
  if (move) return gettext("Hint: %(move)s.", { move: describeMove(board.piles, move, String) });
  return undos
    ? ngettext("This can no longer be won. Undo %(count)s move and it can.", "This can no longer be won. Undo %(count)s moves and it can.", undos)
    : sentence(detail);
}
