// The page of a lesson: the real board and its ways of moving, with a coach beside it.

/** @import {Shape} from "../../board/assets/types.js" */
/** @import {Step} from "./lesson.js" */
import { startGame } from "../../shell/assets/api.js";
import { Board } from "../../board/assets/board.js";
import { showBase } from "../../board/assets/counters.js";
import { Hand } from "../../board/assets/held-cards.js";
import { listenToKeyboard } from "../../board/assets/keyboard.js";
import { announce, hush, onPress, tell } from "../../board/assets/messages.js";
import { isTurn, landing } from "../../board/assets/notation.js";
import { listenToPointer } from "../../board/assets/pointer.js";
import { shortCard, spelledOut } from "../../board/assets/wording.js";
import { chosenDifficulty, embedded, find, gamePage } from "../../shell/assets/dom.js";
import { onKeys, UNDO_KEYS } from "../../shell/assets/shortcuts.js";
import { gettext, pgettext } from "../../shell/assets/language.js";
import { Lesson } from "./lesson.js";
import { markKnown } from "./seen-lessons.js";

/** @typedef {{id: string, difficulty: string | null}} Waiting */
/** @type {{variant: string, shape: Shape, steps: Step[], waiting: Waiting | null}} */
const { variant, shape, steps, waiting } = embedded("page");
const board = new Board(find("#board"), shape, { playable: true });
const lesson = new Lesson(steps, draw, tell);
const hand = new Hand(board, lesson);

function draw() {
  const { step, made, game } = lesson;
  hush();
  board.show(game.piles);
  board.mark("last", landing(made, step.before.piles, game.piles));
  board.point(made ? null : step.move);
  board.root.classList.toggle("may-deal", game.legal.some(isTurn));
  board.root.classList.toggle("must-deal", !made && isTurn(step.move));
  board.root.classList.toggle("has-redeal", game.legal.includes("redeal"));
  board.root.setAttribute("aria-busy", "false");
  showBase(game);
  hand.letGo();
  coach();
}

function coach() {
  const { step, made, index, finished } = lesson;
  const [onward, leave] = [find("#onward"), find("#leave")];
  const advice = made ? step.moral : step.task;
  find("#coach").classList.toggle("done", made !== null);
  find("#topic").textContent = step.title;
  find("#progress").textContent = gettext("%(number)s of %(total)s", { number: index + 1, total: steps.length });
  find("#advice").textContent = spelledOut(advice, shortCard);
  const title = made ? pgettext("status", "Done") : step.title;
  announce(`${title}. ${advice}`);
  onward.textContent = made ? gettext("Next") : gettext("Show me");
  onward.classList.toggle("primary", made !== null);
  onward.hidden = finished;
  find("#back").setAttribute("aria-disabled", String(!lesson.begun));
  find("#rules").hidden = !finished;
  leave.textContent = finished ? gettext("Play now") : gettext("Skip and play");
  leave.classList.toggle("primary", finished);
  if (finished) leave.focus({ preventScroll: true });
}

/** To the untouched game that is waiting, unless it is not of the chosen difficulty. */
function leaveToPlay() {
  const difficulty = chosenDifficulty();
  if (waiting && (!difficulty || difficulty === waiting.difficulty)) {
    return location.assign(gamePage(waiting.id));
  }
  return startGame("/games", { variant, difficulty });
}

markKnown(variant);
listenToPointer(hand);
listenToKeyboard(hand);
onKeys(Object.fromEntries(UNDO_KEYS.map((key) => [key, () => lesson.back()])));
onPress("#back", () => lesson.back());
onPress("#onward", () => lesson.advance());
onPress("#leave", leaveToPlay);
if (steps.length) draw();
else location.replace(String(find("#rules").getAttribute("href")));
