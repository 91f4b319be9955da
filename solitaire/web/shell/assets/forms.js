// Forms that call the API. They have method="dialog", so that without this script they send nothing.
//   data-api="POST <url>"     the call; the form's fields, or its one file, are the body
//   data-guest                a visitor becomes a guest first
//   data-graded               the body gets the difficulty that is chosen in Settings; a button may have it too
//   data-confirm="Sure?"      is asked first
//   data-then="/races/{id}"   where to go, with fields of the answer; without it the page reloads
//   data-stay="Done."         stay instead, say this, and give the answer to the form's `answered` event
//   data-keep                 and keep what was typed, since a job may yet reject it
// A script may change the body in the form's `sending` event.

import { ensureSession, Problem, request } from "./api.js";
import { chosenDifficulty, element, find } from "./dom.js";
import { pgettext } from "./language.js";
import { refresh } from "./refresh.js";
import { toast } from "./toast.js";

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !form.dataset.api) return;
  event.preventDefault();
  if (form.getAttribute("aria-busy") === "true") return;
  if (form.dataset.confirm && !(await confirmed(form.dataset.confirm, event.submitter))) return;
  form.setAttribute("aria-busy", "true");
  clearFaults(form);
  try {
    if ("guest" in form.dataset) await ensureSession();
    const [method, url] = form.dataset.api.split(" ");
    const body = bodyOf(form, event.submitter);
    if (event.submitter?.hasAttribute("data-graded") || "graded" in form.dataset) Object.assign(body, { difficulty: chosenDifficulty() });
    form.dispatchEvent(new CustomEvent("sending", { detail: body }));
    const answer = await request(method, url, body);
    // It stays busy while the next page loads, so that a second click makes no second game.
    if (form.dataset.stay === undefined) return goOn(form, answer);
    toast(form.dataset.stay);
    if (!("keep" in form.dataset)) form.reset();
    // A listener that shows the answer in the form's place cancels the event, and so the refresh.
    if (form.dispatchEvent(new CustomEvent("answered", { detail: answer, cancelable: true }))) refresh();
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    showFaults(form, problem);
  }
  form.removeAttribute("aria-busy");
});

/** @param {HTMLFormElement} form @param {HTMLElement | null} submitter */
function bodyOf(form, submitter) {
  /** @type {Record<string, any>} */
  const body = {};
  const fields = new FormData(form);
  // Before 2023, FormData takes no submitter.
  if (submitter instanceof HTMLButtonElement && submitter.name) fields.append(submitter.name, submitter.value);
  for (const [name, value] of fields) {
    if (value instanceof File) return value;
    body[name] = value === "" ? null : value;
  }
  const boxes = [...form.querySelectorAll("input")].filter(({ type }) => type === "checkbox");
  for (const box of boxes) {
    const ticked = boxes.filter(({ name, checked }) => name === box.name && checked);
    body[box.name] = box.hasAttribute("value") ? ticked.map(({ value }) => value) : box.checked;
  }
  for (const list of form.querySelectorAll("select")) {
    if (list.multiple) body[list.name] = [...list.selectedOptions].map(({ value }) => value);
  }
  return body;
}

/** @param {HTMLFormElement} form @param {Record<string, string>} answer */
function goOn(form, answer) {
  const onward = form.dataset.then?.replace(/\{(\w+)\}/g, (_, field) => encodeURIComponent(answer[field]));
  if (onward) location.assign(onward);
  else location.reload();
}

/** @param {string} question @param {HTMLElement | null} button @returns {Promise<boolean>} */
function confirmed(question, button) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#confirm");
  find("#question").textContent = question;
  find("[value=yes]", dialog).textContent = button?.textContent ?? pgettext("verb", "Confirm");
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

/** Beside the fields at fault where the API names them. @param {HTMLFormElement} form @param {Problem} problem */
function showFaults(form, problem) {
  const fault = (/** @type {string} */ text) => element("span", { class: "error fault", role: "alert" }, text);
  const fields = [...form.querySelectorAll(".field [name], .field[name]")];
  const wrong = fields.filter((field) => problem.body.fields?.[field.getAttribute("name") ?? ""]);
  for (const field of wrong) {
    field.setAttribute("aria-invalid", "true");
    field.closest(".field")?.after(fault(problem.body.fields[field.getAttribute("name") ?? ""]));
  }
  if (wrong[0] instanceof HTMLElement) wrong[0].focus();
  else if (fields.length) form.lastElementChild?.before(fault(problem.message));
  else toast(problem.message);
}

/** @param {HTMLFormElement} form */
function clearFaults(form) {
  for (const fault of form.querySelectorAll(".fault")) fault.remove();
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
}
