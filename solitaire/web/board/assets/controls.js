// The player's buttons and their keys.

/** @import {Hand} from "./held-cards.js" */
/** @import {LiveGame} from "./live-game.js" */
import { find } from "../../shell/assets/dom.js";
import { onKeys, REDO_KEYS, UNDO_KEYS } from "../../shell/assets/shortcuts.js";
import { askForHint } from "./hints.js";
import { newDeal, restart } from "./new-deal.js";
import { onPress } from "./messages.js";

/** @param {Hand} hand @param {LiveGame} live */
export function listenToControls(hand, live) {
  /** @type {Record<string, () => unknown>} */
  const actions = {
    undo: () => live.undo(),
    redo: () => live.redo(),
    hint: () => askForHint(hand.board, live),
    turn: () => hand.turnStock(),
    finish: () => live.finish(),
    resign: () => /** @type {HTMLDialogElement} */ (find("#resign")).showModal(),
  };
  for (const [name, action] of Object.entries(actions)) {
    onPress(`[data-action=${name}]`, () => {
      hand.letGo();
      return action();
    });
  }
  onPress("#resign [value=resign]", () => live.play("resign"));
  onPress("#again [value=deal]", () => newDeal(live));
  onPress("#again [value=restart]", () => restart(live));

  const press = (/** @type {string} */ selector) => () =>
    /** @type {HTMLElement | null} */ (document.querySelector(selector))?.click();
  onKeys({
    ...Object.fromEntries(UNDO_KEYS.map((key) => [key, press("[data-action=undo]")])),
    ...Object.fromEntries(REDO_KEYS.map((key) => [key, press("[data-action=redo]")])),
    h: press("[data-action=hint]"),
    p: press("[data-action=pause]"),
    a: press("[data-action=finish]"),
    n: press("[data-opens=again]"),
  });
}

/** @param {LiveGame} live */
export function drawControls({ game, shown, history }) {
  const active = game.status === "active";
  /** @type {Record<string, boolean>} */
  const idle = {
    undo: !game.can_undo && !shown.length,
    redo: !history.redos.length && !shown.includes("undo"),
  };
  for (const button of document.querySelectorAll(":is(.controls, #stuck) [data-action]")) {
    const waiting = idle[button.getAttribute("data-action") ?? ""] ?? false;
    button.setAttribute("aria-disabled", String(!active || waiting));
  }
  document.querySelector("#again .forfeit")?.toggleAttribute("hidden", !active);
}
