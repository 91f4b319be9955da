// The numbers beside the board, and the clock.

/** @import {Game} from "./types.js" */
import { clockText, serverClock } from "../../shell/assets/dom.js";
import { pgettext } from "../../shell/assets/language.js";
import { scoreText, shortRank } from "./wording.js";

const COUNTDOWN_SECONDS = 3600; // a deadline further off than this is not shown

/**
 * Fills in whichever of these figures the page has; null hides one.
 * @param {Record<string, string | number | null>} values
 * @param {ParentNode} root
 */
export function setFigures(values, root = document) {
  for (const [name, value] of Object.entries(values)) {
    const figure = root.querySelector(`[data-figure=${name}]`);
    if (!figure?.parentElement) continue;
    figure.textContent = String(value ?? "");
    figure.parentElement.hidden = value === null;
  }
}

/** @param {Game} game @param {number} unconfirmed moves that already show */
export function showFigures(game, unconfirmed) {
  setFigures({ moves: game.moves + unconfirmed, redeals: game.redeals_left, run: game.run });
  setFigures({ score: game.score === null ? null : scoreText(game.score) });
  showBase(game);
}

/** The rank that foundations start from. @param {Game} game */
export function showBase({ base_rank }) {
  setFigures({ base: base_rank ? shortRank(base_rank) : pgettext("base rank", "any") });
}

/** The seconds on its clock at the end, or now. @param {Game} game @param {number} now */
export function secondsPlayed({ timed_from, ended_at, paused_at, paused_seconds }, now = Date.now()) {
  if (!timed_from) return 0;
  const stopped = ended_at ?? paused_at;
  return ((stopped ? Date.parse(stopped) : now) - Date.parse(timed_from)) / 1000 - paused_seconds;
}

/**
 * Keeps the server's time, whatever this device's clock says.
 * @param {string} serverNow when the page was made
 * @param {() => Game} current
 * @param {(seconds: number) => void} onTick
 */
export function runClock(serverNow, current, onTick) {
  const serverTime = serverClock(serverNow);
  const tick = () => {
    const game = current();
    const now = serverTime();
    const seconds = secondsPlayed(game, now);
    const left =
      game.deadline && !game.ended_at ? (Date.parse(game.deadline) - now) / 1000 : Infinity;
    setFigures({
      clock: clockText(seconds),
      left: left <= COUNTDOWN_SECONDS ? clockText(left) : null,
    });
    onTick(seconds);
    if (game.ended_at) clearInterval(timer);
  };
  const timer = setInterval(tick, 250);
  tick();
}
