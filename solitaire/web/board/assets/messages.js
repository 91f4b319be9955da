// What the board says: brief messages over the felt, and announcements for screen readers.

import { element, find } from "../../shell/assets/dom.js";
import { shortCard, spelledOut, spokenCard } from "./wording.js";

const SHOWN_MS = 5_000;
const KEPT_ANNOUNCEMENTS = 20;
let timer = 0;

/** @param {string} text */
export function announce(text) {
  const log = find("#announcements");
  log.append(element("p", {}, spelledOut(text, spokenCard)));
  if (log.children.length > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

/** Shows and announces. @param {string} text @param {{lasting?: boolean}} options */
export function tell(text, { lasting = false } = {}) {
  hush();
  find("#message").textContent = spelledOut(text, shortCard);
  announce(text);
  if (!lasting) timer = setTimeout(hush, SHOWN_MS);
}

export function hush() {
  clearTimeout(timer);
  find("#message").textContent = "";
}

/**
 * Runs an action for a button, if the page has it: one run at a time, showing any refusal.
 * @param {string} selector
 * @param {(button: HTMLElement) => unknown} action
 */
export function onPress(selector, action) {
  for (const button of document.querySelectorAll(selector)) {
    if (!(button instanceof HTMLElement)) continue;
    button.addEventListener("click", async () => {
      if (button.matches("[aria-busy=true], [aria-disabled=true]")) return;
      button.setAttribute("aria-busy", "true");
      try {
        await action(button);
      } catch (error) {
        tell(error instanceof Error ? error.message : String(error));
      } finally {
        button.removeAttribute("aria-busy");
      }
    });
  }
}
