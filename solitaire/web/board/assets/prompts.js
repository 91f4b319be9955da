// What the felt offers when the way on is easy to miss: a deal, a finish, or the end of the road.

/** @import {LiveGame} from "./live-game.js" */
/** @import {Game} from "./types.js" */
import { find } from "../../shell/assets/dom.js";
import { gettext, sentence } from "../../shell/assets/language.js";
import { isTurn } from "./notation.js";
import { dealsQuickly, ways } from "./ways.js";
import { commandName } from "./wording.js";

/** @param {Game} game */
const mayFinish = (game) => Boolean(game.finish ?? game.towards_finish);

/** @param {Game} game */
const deadEnd = (game) => (game.stuck ? gettext("No moves left") : gettext("No useful moves left"));

/**
 * The deal or redeal that is the only way on. Turning up the next card to play needs no prompt.
 * @param {Game} game
 */
function dueTurn({ legal, stuck }) {
  if (stuck) return undefined; // a redeal that changes nothing is no way on
  return ways.deals_last || (!dealsQuickly && legal.length === 1) ? legal.find(isTurn) : undefined;
}

/** @param {HTMLElement} board @param {LiveGame} live */
export function drawPrompts(board, { game, legal, finishing, history }) {
  const current = game.status === "active" && legal !== null;
  const turn = dueTurn(game);
  board.classList.toggle("may-deal", game.legal.some(isTurn));
  board.classList.toggle("must-deal", Boolean(turn));
  board.classList.toggle("has-redeal", game.redeals_left > 0 || (ways.endless && !game.piles.s));
  offer("#stuck", current && game.dead);
  find("#stuck b").textContent = deadEnd(game);
  offer("#finish", mayFinish(game) && !finishing);
  offer("#turn", current && Boolean(turn) && !mayFinish(game));
  document.querySelector("#turn span")?.replaceChildren(turn ? commandName(turn) : "");
  offer("#counted", game.status === "active" && history.done.length < 2);
}

/**
 * The same for a screen reader, after a move.
 * @param {Game} before
 * @param {Game} game
 */
export function spokenPrompt(before, game) {
  const turn = dueTurn(game);
  if (game.dead) return sentence(deadEnd(game));
  if (mayFinish(game)) return mayFinish(before) ? "" : gettext("The rest is certain. You may finish.");
  if (!turn) return "";
  return turn === "deal" ? gettext("You may deal now.") : gettext("You may redeal now.");
}

/** A watcher's page lacks most of these. @param {string} selector @param {boolean} offered */
function offer(selector, offered) {
  document.querySelector(selector)?.toggleAttribute("hidden", !offered);
}
