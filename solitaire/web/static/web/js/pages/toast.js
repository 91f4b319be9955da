import { find } from "../dom.js";

const SHOWN_MS = 6_000;
let timer = 0;

/** A passing line at the foot of the screen. @param {string} text */
export function toast(text) {
  const line = find("#toast");
  line.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => line.replaceChildren(), SHOWN_MS);
}
