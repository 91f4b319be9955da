// Single-key shortcuts that keep out of the way of forms, dialogs and the browser's own.

/**
 * @param {Record<string, () => unknown>} actions by `KeyboardEvent.key`, letters in lower case
 * @param {{repeat?: boolean}} options whether a key that is held down acts again
 */
export function onKeys(actions, { repeat = false } = {}) {
  addEventListener("keydown", (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (!Object.hasOwn(actions, key) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    const focused = document.activeElement;
    if (focused?.matches("select, textarea, input:not([type=checkbox], [type=range])")) return;
    if (key === " " && focused?.matches("button, input[type=checkbox], summary")) return;
    if (key.startsWith("Arrow") && focused?.matches("section, ol, dialog")) return; // they scroll
    event.preventDefault();
    if (repeat || !event.repeat) actions[key]();
  });
}
