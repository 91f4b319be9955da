// How far the others have got: everyone in a race, or a challenger's ghost.

/** @import {Frame, Game} from "./types.js" */
import { get, getAll } from "../../shell/assets/api.js";
import { element, find, shownName } from "../../shell/assets/dom.js";
import { findLastIndex } from "../../shell/assets/fallbacks.js";
import { gettext, ngettext, pgettext, sentence } from "../../shell/assets/language.js";
import { tell } from "./messages.js";
import { clearedText } from "./wording.js";

/**
 * @typedef {object} Runner
 * @property {string} player
 * @property {number} cleared
 * @property {number} moves
 * @property {boolean} finished
 * @property {boolean} won
 * @property {boolean} [struck_out]
 * @property {boolean} [away]
 * @property {boolean} [mine]
 * @property {string} [note] shown in place of their figures
 */

const QUICKEST_HAND_SECONDS = 0.2; // a move, over a whole game

/**
 * Loads the rival's game, and gives a function that shows both players at a time on the clock.
 * A rival who took no time to speak of, such as the solver, goes move for move instead.
 * @param {string} rivalId
 * @param {string} name
 * @param {number} pack
 * @returns {Promise<(game: Game, seconds: number) => void>}
 */
export async function summonGhost(rivalId, name, pack) {
  /** @type {[Frame[], Game]} */
  const [frames, rival] = await Promise.all([
    getAll(`/games/${rivalId}/frames?limit=200`),
    get(`/games/${rivalId}`),
  ]);
  const start = Date.parse((frames.find(({ move }) => move) ?? frames[0]).at);
  const times = frames.map(({ at, paused_seconds }) => (Date.parse(at) - start) / 1000 - paused_seconds);
  const moved = times.filter((_, seq) => frames[seq].move);
  const untimed = moved[moved.length - 1] - moved[0] < (moved.length - 1) * QUICKEST_HAND_SECONDS;
  return ({ player, cleared, moves, status }, seconds) => {
    const due = untimed
      ? findLastIndex(frames, (frame) => frame.moves <= moves || status !== "active")
      : findLastIndex(times, (time) => time <= seconds);
    const reached = moves || status !== "active" ? Math.max(0, due) : 0;
    const frame = frames[reached];
    const finished = reached === frames.length - 1;
    show(
      [
        {
          player,
          cleared,
          moves,
          finished: status !== "active",
          won: status === "won",
          mine: true,
        },
        {
          player: gettext("%(name)s’s ghost", { name: shownName(name) }),
          cleared: frame.cleared,
          moves: frame.moves,
          finished,
          won: finished && rival.status === "won",
        },
      ],
      pack,
    );
  };
}

/** @type {Set<string>} */
const told = new Set();

/** Every push repeats what is known. @param {string} words */
export function tellOnce(words) {
  if (!told.has(words)) tell(words);
  told.add(words);
}

/**
 * A rival who has stopped short of a win, with what beats them. Any other is left as they are.
 * @template {Runner} T
 * @param {T} rival
 * @param {string} name
 * @param {Runner | undefined} own
 * @returns {T}
 */
export function asTarget(rival, name, own) {
  if (!own || own.finished || !rival.finished || rival.won || rival.struck_out) return rival;
  const player = ngettext("%(name)s stopped at %(count)s card", "%(name)s stopped at %(count)s cards", rival.cleared, { name });
  if (own.cleared > rival.cleared) return { ...rival, player, note: gettext("You are ahead") };
  const note = ngettext("Clear %(count)s to beat that", "Clear %(count)s to beat that", rival.cleared + 1);
  tellOnce([player, note].map(sentence).join(" "));
  return { ...rival, player, note };
}

/** @param {Runner[]} runners @param {number} pack */
export function show(runners, pack) {
  const list = find("#rivals");
  while (list.children.length > runners.length) list.lastElementChild?.remove();
  while (list.children.length < runners.length) {
    list.append(element("li", {}, element("b"), element("span"), element("i")));
  }
  runners.forEach(({ player, cleared, moves, finished, won, struck_out, mine, note }, place) => {
    const row = /** @type {HTMLElement} */ (list.children[place]);
    // Translators: A player who has stopped without a win, after clearing so many cards: “12/52 out”.
    const progress = finished ? gettext("%(cleared)s out", { cleared: clearedText(cleared) }) : clearedText(cleared);
    const state = struck_out ? gettext("struck out") : won ? pgettext("status", "won") : progress;
    row.className = [mine && "mine", won && !struck_out && "won", finished && "finished"]
      .filter(Boolean)
      .join(" ");
    row.style.setProperty("--progress", String(won ? 1 : cleared / pack)); // a win may leave cards
    find("b", row).textContent = player;
    find("span", row).textContent = note ?? [state, ngettext("%(count)s move", "%(count)s moves", moves)].join(" · ");
  });
}
