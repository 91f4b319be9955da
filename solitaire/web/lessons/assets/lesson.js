// A lesson in progress. To the hand it is a game, but all its answers came with the page.

/** @import {Choice} from "../../board/assets/move-choices.js" */
/** @import {Game} from "../../board/assets/types.js" */
import { chosenMove } from "../../board/assets/move-choices.js";
import { gettext } from "../../shell/assets/language.js";

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string} task
 * @property {string} moral
 * @property {string} move
 * @property {Partial<Game>} before
 * @property {Record<string, Partial<Game>>} after by each move that does the task
 * @property {Record<string, string>} refusals
 */

export class Lesson {
  index = 0;
  /** The move that did this step's task. @type {string | null} */
  made = null;
  #onChange;
  #onRefusal;

  /** @param {Step[]} steps @param {() => void} onChange @param {(why: string) => void} onRefusal */
  constructor(steps, onChange, onRefusal) {
    this.steps = steps;
    this.#onChange = onChange;
    this.#onRefusal = onRefusal;
  }

  get step() {
    return this.steps[this.index];
  }

  get finished() {
    return this.made !== null && this.index === this.steps.length - 1;
  }

  get game() {
    const { before, after } = this.step;
    return /** @type {Game} */ ({ status: "active", ...(this.made ? after[this.made] : before) });
  }

  get legal() {
    return this.game.legal;
  }

  /** @param {string} move */
  play(move) {
    if (this.made || !(move in this.step.after)) return this.#onRefusal(this.#whyNot(move));
    this.made = move;
    this.#onChange();
  }

  /**
   * Of a card's moves, the one that does the task is the obvious one.
   * @param {Choice} choice
   * @param {(game: Game) => void} [onNone]
   */
  playChosen(choice, onNone) {
    const { game } = this;
    const wanted = chosenMove({ ...game, legal: Object.keys(this.step.after) }, choice);
    const move = wanted && game.legal.includes(wanted) ? wanted : chosenMove(game, choice);
    if (move) this.play(move);
    else onNone?.(game);
  }

  /** Does the task for the player or, once it is done, sets the next. */
  advance() {
    if (!this.made) return this.play(this.step.move);
    this.index += 1;
    this.made = null;
    this.#onChange();
  }

  get begun() {
    return this.index > 0 || this.made !== null;
  }

  /** Takes back this step's move or, if it is not made, sets the step before. */
  back() {
    if (!this.begun) return;
    if (!this.made) this.index -= 1;
    this.made = null;
    this.#onChange();
  }

  /** @param {string} move */
  #whyNot(move) {
    if (this.finished) return gettext("That was the last step. You are ready to play.");
    if (this.made) return gettext("This step is done. Press Next.");
    if (this.legal.includes(move)) return gettext("A game would allow that. Here, make the marked move.");
    return this.step.refusals[move] ?? gettext("Not that one. Make the marked move.");
  }
}
