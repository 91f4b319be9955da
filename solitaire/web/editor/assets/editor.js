// The editor holds no rules. Each edit goes into the page's query, and the server draws the outcome.

import { Problem, startGame } from "../../shell/assets/api.js";
import { embedded, find } from "../../shell/assets/dom.js";
import { refresh } from "../../shell/assets/refresh.js";
import { toast } from "../../shell/assets/toast.js";

const TYPING_PAUSE_MS = 400;

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */
/** @typedef {{text: string, unused: boolean, wrong: boolean}} Field */
/** @returns {{edits: [string, string][], definition: object | null, fields: Record<string, Field>}} */
const drawn = () => embedded("state");

/** @type {HTMLFormElement} */
const form = find("#choices");
const edits = new Map(drawn().edits);
let timer = 0;
/** @type {string | undefined} */
let typedName;

/** @param {Control} control @returns {control is HTMLInputElement & {type: "checkbox"}} */
const isSwitch = (control) => control.type === "checkbox";

form.addEventListener("input", (event) => {
  const control = /** @type {Control} */ (event.target);
  edits.delete(control.name); // the latest edit comes last, and the others give way to it
  edits.set(control.name, isSwitch(control) ? (control.checked ? "on" : "off") : control.value);
  setWaiting(true);
  clearTimeout(timer);
  timer = setTimeout(send, control.type === "text" ? TYPING_PAUSE_MS : 0);
});

function send() {
  history.replaceState(null, "", `?${new URLSearchParams([...edits])}`);
  refresh();
}

/** Until the server has answered, "Try it" would save the rules as they were. @param {boolean} waiting */
function setWaiting(waiting) {
  find("#try").setAttribute("aria-busy", String(waiting));
}

/** The controls are not drawn again, which would close a list that is open. */
function show() {
  if (JSON.stringify(drawn().edits) !== JSON.stringify([...edits])) return;
  const latest = [...edits.keys()].pop();
  for (const [name, { text, unused, wrong }] of Object.entries(drawn().fields)) {
    const control = /** @type {Control} */ (form.elements.namedItem(name));
    if (isSwitch(control)) control.checked = text === "on";
    else if (control.type !== "text" || name !== latest) control.value = text; // not while it is typed
    control.disabled = unused;
    control.setAttribute("aria-invalid", String(wrong));
  }
  /** @type {HTMLInputElement | null} */
  const name = document.querySelector("#save [name=name]");
  if (name && typedName !== undefined) name.value = typedName;
  setWaiting(false);
}

const panel = find("#try");
panel.addEventListener("input", ({ target }) => (typedName = /** @type {HTMLInputElement} */ (target).value));
panel.addEventListener("click", (event) => {
  const pressed = event.target instanceof Element && event.target.closest("a, button");
  if (!pressed || panel.getAttribute("aria-busy") !== "true") return;
  event.preventDefault();
  toast(String(panel.dataset.waiting));
});
// A form's own events do not bubble, and this form is drawn again after each edit.
panel.addEventListener("sending", (event) => (/** @type {CustomEvent} */ (event).detail.definition = drawn().definition), true);
panel.addEventListener("answered", play, true);

/** @param {Event} event */
async function play(event) {
  event.preventDefault();
  /** @type {HTMLButtonElement} */
  const button = find("#save button");
  button.disabled = true;
  try {
    await startGame("/games", { variant: /** @type {CustomEvent} */ (event).detail.id });
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    toast(problem.message);
    button.disabled = false;
  }
}

document.addEventListener("refreshed", show);
show();
