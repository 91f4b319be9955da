// Words and links to send to friends. None of them gives away a card.

/** @import {Game, Shape} from "./types.js" */
import { clockText, counted, find, gamePage, shownName } from "../../shell/assets/dom.js";
import { secondsPlayed } from "./counters.js";
import { tell } from "./messages.js";
import { ways } from "./ways.js";
import { scoreText } from "./wording.js";

/** @param {Game} game */
export const challengeLink = (game) => `${location.origin}${gamePage(game.id)}/challenge`;

/** "Won in 54 moves (par 51), 3:12". @param {Game} game */
export function resultText(game) {
  if (game.status !== "won") return progressText(game);
  const par = game.par ? ` (par ${game.par})` : "";
  const hints = game.assisted ? ", with hints" : "";
  return `Won in ${counted(game.moves, "move")}${par}, ${clockText(secondsPlayed(game))}${hints}`;
}

/** @param {Game} game */
function progressText({ cleared, piles }) {
  if (ways.to_clear) return `${cleared} of ${ways.to_clear} cards cleared`;
  const tableau = Object.keys(piles).filter((pile) => pile[0] === "t");
  return `${counted(tableau.flatMap((pile) => piles[pile]).length, "card")} left`;
}

/** Empty in a contest, which ranks by other things. @param {Game} game */
export function scoreLine({ score, kind }) {
  if (score === null || kind === "attempt" || kind === "race") return "";
  if (ways.scoring === "run") return `longest run ${score}`;
  return ways.scoring === "money" ? scoreText(score) : counted(score, "point");
}

/** The lines that the server has written for the player's own daily, if this is one. */
let dailyResult = Promise.resolve(document.getElementById("shared-result")?.textContent ?? "");

/** A page on which the game has just ended must fetch them. @param {Promise<string>} lines */
export function expectDailyResult(lines) {
  dailyResult = lines;
}

/** @param {Game} game @param {Shape} shape */
export async function shareResult(game, shape) {
  return share((await dailyResult) || usualResult(game, shape), "The result is copied.");
}

/** @param {Game} game @param {Shape} shape */
function usualResult(game, shape) {
  const contest = /** @type {HTMLAnchorElement | null} */ (document.querySelector("#contest"));
  const daily = contest?.dataset.day ? `, daily ${contest.dataset.day}` : "";
  const practice = game.kind === "practice" ? " (practice)" : "";
  const midway = document.getElementById("midway") ? ", from a later position" : "";
  const title = `${shape.name} solitaire${daily}${midway}${practice}`;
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
