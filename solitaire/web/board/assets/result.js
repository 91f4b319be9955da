// The end of a game, as it happens.

/** @import {Board} from "./board.js" */
/** @import {Game} from "./types.js" */
import { clockText, find, gamePage } from "../../shell/assets/dom.js";
import { gettext, ngettext, pgettext, sentence } from "../../shell/assets/language.js";
import { offerWaysOn } from "./after-game.js";
import { secondsPlayed } from "./counters.js";
import { announce } from "./messages.js";
import { expectDailyResult, resultText, scoreLine } from "./sharing.js";

const HEADINGS = {
  won: gettext("Won!"),
  stuck: gettext("No moves left"),
  resigned: pgettext("status", "Resigned"),
  expired: gettext("Time is up"),
};

let usualHeading = "";
/** @type {string | null} */
let contestHeading = null;

/** A race or a duel knows better than its game what came of it, before or after. @param {string | null} heading */
export function headResult(heading) {
  contestHeading = heading;
  find("#result h2").textContent = contestHeading ?? usualHeading;
}

/** @param {Board} board @param {Game} game */
export function showResult(board, game) {
  const panel = find("#result");
  const heading = HEADINGS[game.ending ?? "resigned"];
  usualHeading = game.kind === "race" && game.status === "won" ? pgettext("status", "Finished") : heading;
  headResult(contestHeading);
  const figures =
    game.status === "won"
      ? [ngettext("%(count)s move", "%(count)s moves", game.moves), clockText(secondsPlayed(game)), againstPar(game)]
      : [resultText(game)];
  find("p", panel).textContent = [...figures, scoreLine(game)].filter(Boolean).join(" · ");
  panel.dataset.status = game.status;
  offerWaysOn(game);
  panel.hidden = false;
  panel.focus({ preventScroll: true });
  announce(sentence(game.status === "won" ? resultText(game) : heading));
  showDecision(game);
  if (game.kind === "attempt" && game.contest?.startsWith("dailies/")) {
    expectDailyResult(fromReplay(game, "#shared-result", ""));
  }
  if (game.status !== "won") return;
  celebrate(board);
  showPracticeNote(game);
}

/** Who won a challenge. @param {Game} game */
async function showDecision(game) {
  const decision = document.getElementById("decision");
  if (!decision) return;
  decision.textContent = await fromReplay(game, "#decision", gettext("The replay says who won."));
  reveal(decision);
}

/** What came of a practice win. @param {Game} game */
async function showPracticeNote(game) {
  const note = document.getElementById("practice-note");
  if (!note) return;
  if (note.hasAttribute("data-awaited")) {
    const otherwise = gettext("The replay says whether this win enters the Shortest board.");
    note.textContent = await fromReplay(game, "#practice-note", otherwise);
  }
  reveal(note);
}

/**
 * Words from the game's own page, which is now a replay.
 * @param {Game} game
 * @param {string} selector
 * @param {string} otherwise for when the page cannot be reached
 */
const fromReplay = (game, selector, otherwise) =>
  fetch(gamePage(game.id))
    .then((response) => response.text())
    .then((html) => find(selector, new DOMParser().parseFromString(html, "text/html")).textContent)
    .catch(() => otherwise);

/** @param {HTMLElement} notice */
function reveal(notice) {
  notice.hidden = false;
  announce(notice.textContent ?? "");
}

/** @param {Game} game */
function againstPar({ moves, par }) {
  if (!par) return "";
  if (moves === par) return gettext("on par");
  return moves < par
    ? ngettext("%(count)s under par", "%(count)s under par", par - moves)
    : ngettext("%(count)s over par", "%(count)s over par", moves - par);
}

/**
 * Deals the pack into a wreath around the result; the stylesheet does the rest.
 * @param {Board} board
 */
function celebrate(board) {
  const cards = Object.values(board.cards).flat();
  cards.forEach((card, index) => {
    const turn = index / cards.length;
    card.style.setProperty("--turn", String(turn));
    card.style.setProperty("--sine", Math.sin(turn * 2 * Math.PI).toFixed(6));
    card.style.setProperty("--cosine", Math.cos(turn * 2 * Math.PI).toFixed(6));
    card.style.zIndex = String(index + 1);
  });
  board.mark("last", []);
  // The last card lands first.
  const flights = board.root.getAnimations({ subtree: true }).map(({ finished }) => finished);
  Promise.allSettled(flights).then(() => board.root.classList.add("wreath"));
}
