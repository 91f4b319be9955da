// Play, pause, step and scrub along a list of times. One clock can drive any number of boards.

import { find } from "../../shell/assets/dom.js";
import { findLastIndex } from "../../shell/assets/fallbacks.js";
import { pgettext } from "../../shell/assets/language.js";
import { onKeys } from "../../shell/assets/shortcuts.js";

const TICK_MS = 40;

export class Transport {
  index = 0;
  #times = [0];
  #time = 0;
  #timer = 0;
  #onStep;
  #onTick;
  /** @type {HTMLInputElement} */
  #scrubber = find("#scrubber");
  /** @type {HTMLSelectElement} */
  #speed = find("#speed");
  #button = find("[data-step=play]");

  /** @param {(index: number) => void} onStep @param {(ms: number) => void} onTick */
  constructor(onStep, onTick = () => {}) {
    this.#onStep = onStep;
    this.#onTick = onTick;
    const steps = {
      first: () => this.go(0),
      back: () => this.go(this.index - 1),
      play: () => (this.playing ? this.pause() : this.play()),
      forward: () => this.go(this.index + 1),
      last: () => this.go(Infinity),
    };
    for (const [name, step] of Object.entries(steps)) find(`[data-step=${name}]`).onclick = step;
    onKeys({ ArrowLeft: steps.back, ArrowRight: steps.forward }, { repeat: true });
    onKeys({
      Home: steps.first,
      End: steps.last,
      ArrowUp: steps.first,
      ArrowDown: steps.last,
      " ": steps.play,
    });
    this.#scrubber.oninput = () => this.go(this.#scrubber.valueAsNumber);
  }

  get playing() {
    return this.#timer !== 0;
  }

  /** @param {number[]} times in ms, rising @param {number} index */
  load(times, index) {
    this.#times = times;
    this.#scrubber.max = String(times.length - 1);
    this.#seek(index);
  }

  /** @param {number} index */
  go(index) {
    this.pause();
    this.#seek(index);
  }

  play() {
    this.pause();
    const last = this.#times.length - 1;
    if (this.index === last) this.#seek(0);
    let then = performance.now();
    this.#setTimer(
      setInterval(() => {
        const now = performance.now();
        this.#time += (now - then) * Number(this.#speed.value);
        then = now;
        const reached = findLastIndex(this.#times, (time) => time <= this.#time);
        if (reached === this.#times.length - 1) return this.go(reached);
        if (reached !== this.index) this.#show(reached);
        this.#onTick(this.#time);
      }, TICK_MS),
    );
  }

  pause() {
    clearInterval(this.#timer);
    this.#setTimer(0);
  }

  /** @param {number} timer */
  #setTimer(timer) {
    this.#timer = timer;
    this.#button.setAttribute("aria-label", timer ? pgettext("verb", "Pause") : pgettext("playback", "Play"));
    this.#button.classList.toggle("playing", this.playing);
  }

  /** @param {number} wanted */
  #seek(wanted) {
    const index = Math.max(0, Math.min(wanted, this.#times.length - 1));
    this.#time = this.#times[index];
    this.#show(index);
    this.#onTick(this.#time);
  }

  /** @param {number} index */
  #show(index) {
    this.index = index;
    this.#scrubber.value = String(index);
    this.#scrubber.style.setProperty("--reached", String(index / (this.#times.length - 1 || 1)));
    this.#onStep(index);
  }
}
