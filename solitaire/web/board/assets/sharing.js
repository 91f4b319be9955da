// Words and links to send to friends. None of them gives away a card.

/** @import {Game, Shape} from "./types.js" */
import { clockText, find, gamePage, shownName } from "../../shell/assets/dom.js";
import { gettext, ngettext } from "../../shell/assets/language.js";
import { secondsPlayed } from "./counters.js";
import { tell } from "./messages.js";
import { ways } from "./ways.js";
import { scoreText } from "./wording.js";

/** @param {Game} game */
export const challengeLink = (game) => `${location.origin}${gamePage(game.id)}/challenge`;

/** "Won in 54 moves (par 51), 3:12". @param {Game} game */
export function resultText(game) {
  if (game.status !== "won") return progressText(game);
  const { moves, par, assisted } = game;
  const time = clockText(secondsPlayed(game));
  const result = par
    ? ngettext("Won in %(count)s move (par %(par)s), %(time)s", "Won in %(count)s moves (par %(par)s), %(time)s", moves, { par, time })
    : ngettext("Won in %(count)s move, %(time)s", "Won in %(count)s moves, %(time)s", moves, { time });
  return assisted ? gettext("%(result)s, with hints", { result }) : result;
}

/** @param {Game} game */
function progressText({ cleared, piles }) {
  if (ways.to_clear) return ngettext("%(cleared)s of %(count)s card cleared", "%(cleared)s of %(count)s cards cleared", ways.to_clear, { cleared });
  const tableau = Object.keys(piles).filter((pile) => pile[0] === "t");
  return ngettext("%(count)s card left", "%(count)s cards left", tableau.flatMap((pile) => piles[pile]).length);
}

/** Empty in a contest, which ranks by other things. @param {Game} game */
export function scoreLine({ score, kind }) {
  if (score === null || kind === "attempt" || kind === "race") return "";
  if (ways.scoring === "run") return gettext("longest run %(score)s", { score });
  return ways.scoring === "money" ? scoreText(score) : ngettext("%(count)s point", "%(count)s points", score);
}

/** The lines that the server has written for the player's own daily, if this is one. */
let dailyResult = Promise.resolve(document.getElementById("shared-result")?.textContent ?? "");

/** A page on which the game has just ended must fetch them. @param {Promise<string>} lines */
export function expectDailyResult(lines) {
  dailyResult = lines;
}

/** @param {Game} game @param {Shape} shape */
export async function shareResult(game, shape) {
  return share((await dailyResult) || usualResult(game, shape), gettext("The result is copied."));
}

/** @param {Game} game @param {Shape} shape */
function usualResult(game, shape) {
  const contest = /** @type {HTMLAnchorElement | null} */ (document.querySelector("#contest"));
  const day = contest?.dataset.day;
  let title = day
    ? gettext("%(game)s solitaire, daily %(day)s", { game: shape.name, day })
    : gettext("%(game)s solitaire", { game: shape.name });
  if (document.getElementById("midway")) title = gettext("%(title)s, from a later position", { title });
  if (game.kind === "practice") title = gettext("%(title)s (practice)", { title });
  const link = contest?.href ?? challengeLink(game);
  const whose = game.player === document.body.dataset.player ? "" : `${shownName(game.player)}: `;
  const result = [resultText(game), scoreLine(game)].filter(Boolean).join(" · ");
  return `${title}\n${whose}${result}\n${link}`;
}

/**
 * By a phone's share sheet, else the clipboard, else for copying by hand.
 * @param {string} text
 * @param {string} copied
 */
export async function share(text, copied) {
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches)
      return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    tell(copied);
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    // Plain HTTP, as on a home network, has no clipboard.
    /** @type {HTMLTextAreaElement} */
    const field = find("#copy textarea");
    field.value = text;
    /** @type {HTMLDialogElement} */ (find("#copy")).showModal();
    field.select();
  }
}
