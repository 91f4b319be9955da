// Shortcuts that keep out of the way of forms, dialogs and the browser's own.

export const UNDO_KEYS = ["u", "z", "Ctrl+z"];
export const REDO_KEYS = ["y", "Ctrl+y", "Ctrl+Shift+z"];

/**
 * A key's letter or digit. On a keyboard with other letters, such as a Cyrillic one, that is the
 * Latin letter at its place. The top row is digits, even where they need Shift.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  if (key.length > 1) return key;
  if (code.startsWith("Digit") || (code.startsWith("Key") && key > "~")) return code.slice(-1).toLowerCase();
  return key.toLowerCase();
}

/**
 * @param {Record<string, () => unknown>} actions by `KeyboardEvent.key`, letters in lower case,
 *   after any "Ctrl+" or "Ctrl+Shift+". A Mac's Cmd counts as Ctrl.
 * @param {{repeat?: boolean}} options whether a key that is held down acts again
 */
export function onKeys(actions, { repeat = false } = {}) {
  addEventListener("keydown", (event) => {
    const held = event.ctrlKey || event.metaKey ? `Ctrl+${event.shiftKey ? "Shift+" : ""}` : "";
    const key = held + keyOf(event);
    if (!Object.hasOwn(actions, key) || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    const focused = document.activeElement;
    if (focused?.matches("select, textarea, input:not([type=checkbox], [type=range])")) return;
    if (key === " " && focused?.matches("button, input[type=checkbox], summary")) return;
    if (key.startsWith("Arrow") && focused?.matches("section, ol, dialog")) return; // they scroll
    event.preventDefault();
    if (repeat || !event.repeat) actions[key]();
  });
}
