import { find } from "./dom.js";

const SHOWN_MS = 6_000;
let timer = 0;

/** A brief message at the foot of the screen. @param {string} text */
export function toast(text) {
  const box = find("#toast");
  box.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => box.replaceChildren(), SHOWN_MS);
}
