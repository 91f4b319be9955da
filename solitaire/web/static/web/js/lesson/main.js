// The page of a lesson: the real board and its ways of moving, with a coach beside it.

/** @import {Shape} from "../board/types.js" */
/** @import {Step} from "./lesson.js" */
import { startGame } from "../api.js";
import { Board } from "../board/board.js";
import { Hand } from "../board/hand.js";
import { listenToKeyboard } from "../board/keyboard.js";
import { announce, hush, onPress, tell } from "../board/messages.js";
import { isTurn, landing } from "../board/notation.js";
import { listenToPointer } from "../board/pointer.js";
import { shortCard, spelledOut } from "../board/words.js";
import { embedded, find } from "../dom.js";
import { Lesson } from "./lesson.js";
import { markKnown } from "./memory.js";

/** @type {{variant: string, shape: Shape, steps: Step[]}} */
const { variant, shape, steps } = embedded("page");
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
  board.root.setAttribute("aria-busy", "false");
  hand.letGo();
  coach();
}

function coach() {
  const { step, made, index, finished } = lesson;
  const [onward, leave] = [find("#onward"), find("#leave")];
  const advice = made ? step.moral : step.task;
  find("#coach").classList.toggle("done", made !== null);
  find("#topic").textContent = step.title;
  find("#progress").textContent = `${index + 1} of ${steps.length}`;
  find("#advice").textContent = spelledOut(advice, shortCard);
  announce(`${made ? "Done" : step.title}. ${advice}`);
  onward.textContent = made ? "Next" : "Show me";
  onward.classList.toggle("primary", made !== null);
  if (!finished) return;
  onward.hidden = true;
  find("#rules").hidden = false;
  leave.textContent = "Play now";
  leave.classList.add("primary");
  leave.focus({ preventScroll: true });
}

markKnown(variant);
listenToPointer(hand);
listenToKeyboard(hand);
onPress("#onward", () => lesson.advance());
onPress("[data-action=new]", () => startGame("/games", { variant }));
if (steps.length) draw();
else location.replace(String(find("#rules").getAttribute("href")));
