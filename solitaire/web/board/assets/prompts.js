// What the felt offers when the way on is easy to miss: a deal, a finish, or the end of the road.

/** @import {LiveGame} from "./live-game.js" */
/** @import {Game, Shape} from "./types.js" */
import { find } from "../../shell/assets/dom.js";
import { isTurn } from "./notation.js";
import { capitalised } from "./wording.js";

/** @param {Game} game */
const mayFinish = (game) => Boolean(game.finish ?? game.towards_finish);

/** @param {Game} game */
const deadEnd = (game) => (game.stuck ? "No moves left" : "No useful moves left");

/**
 * The deal or redeal that is the only way on. Turning a stock onto a waste needs no prompt.
 * @param {Game} game
 * @param {Shape} shape
 */
function dueTurn({ legal, piles }, shape) {
  return shape.deals_last || (!piles.w && legal.length === 1) ? legal.find(isTurn) : undefined;
}

/** @param {HTMLElement} board @param {LiveGame} live @param {Shape} shape */
export function drawPrompts(board, { game, legal, finishing, history }, shape) {
  const current = game.status === "active" && legal !== null;
  const turn = dueTurn(game, shape);
  board.classList.toggle("may-deal", game.legal.some(isTurn));
  board.classList.toggle("must-deal", Boolean(turn));
  board.classList.toggle("has-redeal", game.redeals_left > 0);
  offer("#stuck", current && game.dead);
  find("#stuck b").textContent = deadEnd(game);
  offer("#finish", mayFinish(game) && !finishing);
  offer("#turn", current && Boolean(turn) && !mayFinish(game));
  document.querySelector("#turn span")?.replaceChildren(capitalised(turn ?? ""));
  offer("#counted", game.status === "active" && history.done.length < 2);
}

/**
 * The same for a screen reader, after a move.
 * @param {Game} before
 * @param {Game} game
 * @param {Shape} shape
 */
export function spokenPrompt(before, game, shape) {
  const turn = dueTurn(game, shape);
  if (game.dead) return `${deadEnd(game)}.`;
  if (mayFinish(game)) return mayFinish(before) ? "" : "The rest is certain. You may finish.";
  return turn ? `You may ${turn} now.` : "";
}

/** A watcher's page lacks most of these. @param {string} selector @param {boolean} offered */
function offer(selector, offered) {
  document.querySelector(selector)?.toggleAttribute("hidden", !offered);
}
