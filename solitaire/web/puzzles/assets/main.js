// The page of a puzzle: the real board for each of its questions, and then the winning line.

/** @import {Shape} from "../../board/assets/types.js" */
/** @import {OpenPosition, Outcome, Puzzle, Question} from "./attempt.js" */
import { Board, stillness } from "../../board/assets/board.js";
import { setFigures, showBase } from "../../board/assets/counters.js";
import { Hand } from "../../board/assets/held-cards.js";
import { listenToKeyboard } from "../../board/assets/keyboard.js";
import { announce, hush, onPress, tell } from "../../board/assets/messages.js";
import { isTurn } from "../../board/assets/notation.js";
import { listenToPointer } from "../../board/assets/pointer.js";
import { embedded, find } from "../../shell/assets/dom.js";
import { describeMove, phrase, withCards } from "../../replays/assets/move-wording.js";
import { showStep } from "../../replays/assets/steps.js";
import { Transport } from "../../replays/assets/playback.js";
import { gettext, ngettext, pgettext } from "../../shell/assets/language.js";
import { Attempt } from "./attempt.js";

const PACE_MS = 600;

/** @type {{puzzle: Puzzle, shape: Shape}} */
const { puzzle: first, shape } = embedded("page");
const board = new Board(find("#board"), shape, { playable: true });
const attempt = new Attempt(first, judge, tell);
const hand = new Hand(board, attempt);
const [coach, advice, reveal] = [find("#coach"), find("#advice"), find("#reveal")];
const onward = document.querySelector("#onward");
/** @type {Outcome | null} */
let latest = null;

/** @param {OpenPosition} position */
function shade({ face_down }) {
  for (const [pile, cards] of Object.entries(board.cards)) {
    cards.forEach((card, index) => card.classList.toggle("shaded", index < (face_down[pile] ?? 0)));
  }
}

/** @param {string[]} line @param {OpenPosition[]} frames */
const stepsOf = (line, frames) =>
  [attempt.puzzle, ...frames].map((frame, index) => ({ ...frame, move: line[index - 1] }));

/** @param {number} moves @param {number} right @param {boolean} isRetry */
function amongAll(moves, right, isRetry) {
  if (right > 1) {
    return ngettext(
      "Of the %(count)s moves, %(right)s win. Find one.",
      "Of the %(count)s moves, %(right)s win. Find one.",
      moves,
      { right },
    );
  }
  if (isRetry) {
    return ngettext(
      "Of the %(count)s moves, one is known to win. Find it.",
      "Of the %(count)s moves, one is known to win. Find it.",
      moves,
    );
  }
  return ngettext(
    "Of the %(count)s moves, one wins. Find it.",
    "Of the %(count)s moves, one wins. Find it.",
    moves,
  );
}

/** @param {number} moves @param {number} right @param {boolean} isRetry */
function amongIrreversible(moves, right, isRetry) {
  if (right > 1) {
    return ngettext(
      "Of the %(count)s moves that cannot be reversed, %(right)s win. Find one.",
      "Of the %(count)s moves that cannot be reversed, %(right)s win. Find one.",
      moves,
      { right },
    );
  }
  if (isRetry) {
    return ngettext(
      "Of the %(count)s moves that cannot be reversed, one is known to win. Find it.",
      "Of the %(count)s moves that cannot be reversed, one is known to win. Find it.",
      moves,
    );
  }
  return ngettext(
    "Of the %(count)s moves that cannot be reversed, one wins. Find it.",
    "Of the %(count)s moves that cannot be reversed, one wins. Find it.",
    moves,
  );
}

/** What to find, and what the other moves do. @param {Puzzle} puzzle */
function task({ legal, waiting, right_moves, face_down, piles, played, redeals_left }) {
  const moves = legal.length - waiting.length;
  const question = waiting.length ? amongIrreversible : amongAll;
  return [
    // Translators: In the puzzles, a move is a phrase such as “9♥ onto 10♠”, and is not inflected.
    played && gettext("The game was lost with %(move)s.", { move: describeMove(piles, played) }),
    question(moves, right_moves, Boolean(played)),
    Object.keys(face_down).some((pile) => pile !== "s") && gettext("The shaded cards lie face down."),
    redeals_left && gettext("Redeals left: %(number)s.", { number: redeals_left }),
  ]
    .filter(Boolean)
    .join(" ");
}

function ask() {
  const { puzzle } = attempt;
  const { step, steps } = puzzle;
  board.show(puzzle.piles);
  shade(puzzle);
  showBase(attempt.game);
  board.root.classList.toggle("may-deal", puzzle.legal.some(isTurn));
  board.root.setAttribute("aria-busy", "false");
  coach.classList.remove("done");
  find("#topic").textContent = steps > 1 ? gettext("Keep the win: step %(step)s of %(steps)s", { step, steps }) : gettext("Keep the win");
  advice.replaceChildren(...withCards(task(puzzle)));
  for (const list of document.querySelectorAll("[data-lists]")) {
    const cards = puzzle.piles[String(list.getAttribute("data-lists"))];
    list.replaceChildren(...withCards([...cards].reverse().join(" ") || gettext("It is empty.")));
  }
}

/** Plays the moves that lead to the next question. @param {Outcome} outcome @param {Question} next */
async function goOn({ line, frames }, next) {
  const steps = stepsOf(line, frames);
  attempt.over = reveal.hidden = true;
  hand.letGo();
  board.point(null);
  board.root.setAttribute("aria-busy", "true");
  find("#topic").textContent = gettext("Right so far");
  for (let index = 1; index < steps.length; index++) {
    showStep(board, steps, index);
    shade(steps[index]);
    advice.replaceChildren(...withCards(`${phrase(steps, index)}.`));
    await new Promise((resolve) => setTimeout(resolve, PACE_MS));
  }
  attempt.puzzle = { ...attempt.puzzle, ...next };
  attempt.over = false;
  ask();
  const played = line.map((_, at) => phrase(steps, at + 1)).join(". ");
  announce([gettext("Right so far"), played, task(attempt.puzzle)].join(". "));
}

/** @param {string} move @param {Outcome} outcome */
function judge(move, outcome) {
  latest = outcome;
  hush();
  if (onward && !outcome.next_question) {
    setFigures({ streak: outcome.streak, best: outcome.best_streak });
    onward.textContent = gettext("Next puzzle");
  }
  coach.classList.toggle("done", outcome.correct === true);
  coach.classList.toggle("wrong", outcome.correct === false);
  if (outcome.next_question) return goOn(outcome, outcome.next_question);
  if (outcome.correct) return watch(outcome, pgettext("correct", "Right"));
  const made = describeMove(attempt.puzzle.piles, move);
  const [topic, words] =
    outcome.correct === null
      ? [gettext("Too close to call"), gettext("The solver found no win after %(move)s, and no proof of a loss.", { move: made })]
      : [gettext("That loses"), gettext("After %(move)s, no way of playing wins.", { move: made })];
  find("#topic").textContent = topic;
  advice.replaceChildren(...withCards([words, gettext("Try another move.")].join(" ")));
  announce(`${topic}. ${words}`);
  board.point(move, "bad");
  reveal.hidden = false;
}

/** @param {Outcome} outcome @param {string} topic */
function watch({ line, frames }, topic) {
  const steps = stepsOf(line, frames);
  attempt.over = true;
  hand.letGo();
  coach.classList.remove("wrong");
  board.root.classList.remove("playable", "may-deal");
  find("#topic").textContent = topic;
  advice.hidden = reveal.hidden = true;
  find("#line").hidden = false;
  onward?.classList.add("primary");
  const win = ngettext(
    "%(move)s keeps the win, which takes %(count)s move.",
    "%(move)s keeps the win, which takes %(count)s moves.",
    line.length,
    { move: phrase(steps, 1) },
  );
  announce(`${topic}: ${win}`);
  const transport = new Transport((index) => {
    showStep(board, steps, index);
    shade(steps[index]);
    board.point(index ? null : line[0]);
    const said = index ? `${index}/${line.length}: ${phrase(steps, index)}` : "";
    find("#said").replaceChildren(...withCards(said));
  });
  const times = steps.map((_, index) => index * PACE_MS);
  const solved = coach.classList.contains("done");
  transport.load(times, solved ? 1 : 0);
  if (!stillness.matches) transport.play();
  find("[data-step=play]").focus({ preventScroll: true });
}

ask();
listenToPointer(hand);
listenToKeyboard(hand);
onPress("#reveal", () => latest && watch(latest, gettext("The win")));
