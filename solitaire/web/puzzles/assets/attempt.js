// A puzzle being tried. To the hand it is a game, in which a move is sent as an answer.

/** @import {Choice} from "../../board/assets/move-choices.js" */
/** @import {Game, Piles} from "../../board/assets/types.js" */
/** @import {Problem} from "../../shell/assets/api.js" */
import { ensureSession, post } from "../../shell/assets/api.js";
import { chosenMove } from "../../board/assets/move-choices.js";
import { refusalText } from "../../board/assets/wording.js";
import { gettext } from "../../shell/assets/language.js";

/** @typedef {{piles: Piles, face_down: Record<string, number>}} OpenPosition */
/** @typedef {{step: number, legal: string[], waiting: string[], right_moves: number}} Asked */
/** @typedef {OpenPosition & Asked & {redeals_left: number}} Question */
/** @typedef {Question & {id: string, steps: number, played: string | null}} Puzzle */

/**
 * @typedef {object} Outcome
 * @property {boolean | null} correct
 * @property {string[]} line
 * @property {Question | null} next_question
 * @property {OpenPosition[]} frames
 * @property {number} streak
 * @property {number} best_streak
 */

const WAITING = gettext("That move is harmless, but decides nothing. Find one that cannot be reversed.");

export class Attempt {
  /** Whether the board is playing moves by itself. */
  over = false;
  #waiting = false;
  #onOutcome;
  #onRefusal;

  /**
   * @param {Puzzle} puzzle
   * @param {(move: string, outcome: Outcome) => void} onOutcome
   * @param {(why: string) => void} onRefusal
   */
  constructor(puzzle, onOutcome, onRefusal) {
    /** The puzzle, at the question that is being asked. */
    this.puzzle = puzzle;
    this.#onOutcome = onOutcome;
    this.#onRefusal = onRefusal;
  }

  get game() {
    const game = { ...this.puzzle, status: this.over ? "won" : "active" };
    return /** @type {Game} */ (/** @type {unknown} */ (game));
  }

  get legal() {
    return this.puzzle.legal;
  }

  /** @param {string} move */
  async play(move) {
    if (this.over || this.#waiting) return;
    const { id, step, waiting } = this.puzzle;
    if (waiting.includes(move)) return this.#onRefusal(WAITING);
    this.#waiting = true;
    try {
      await ensureSession();
      this.#onOutcome(move, await post(`/puzzles/${id}/answer`, { move, step }));
    } catch (problem) {
      this.#onRefusal(refusalText(/** @type {Problem} */ (problem)));
    } finally {
      this.#waiting = false;
    }
  }

  /** @param {Choice} choice @param {(game: Game) => void} [onNone] */
  playChosen(choice, onNone) {
    if (this.over) return;
    const move = chosenMove(this.game, choice);
    if (move) this.play(move);
    else onNone?.(this.game);
  }
}
