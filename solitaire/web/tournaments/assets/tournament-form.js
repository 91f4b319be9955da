// The form for a tournament: its list of rounds, whether it repeats, and times in the organiser's own zone.

import { find } from "../../shell/assets/dom.js";
import { serverTime } from "../../shell/assets/countdowns.js";

const form = document.getElementById("terms");
if (form) setUp(form);

/** @param {HTMLElement} form */
function setUp(form) {
  const rounds = find("#rounds", form);
  const list = find("ol", rounds);
  /** @type {HTMLInputElement} */
  const start = find("[name=starts_at]", form);
  if (start.dataset.at) start.value = asLocal(new Date(start.dataset.at));

  if (form.dataset.seriesApi) offerSeries(form);

  rounds.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("[data-add], [data-drop]") : null;
    if (!button) return;
    if (button.hasAttribute("data-add")) addRound(list);
    else button.closest("li")?.remove();
    find("[data-add]", rounds).hidden = list.children.length >= Number(rounds.dataset.most);
    find("li:last-child game-picker", list).focus();
  });
  form.querySelector("[name=replace]")?.addEventListener("change", ({ target }) => {
    rounds.hidden = !(/** @type {HTMLInputElement} */ (target).checked);
  });
  form.addEventListener("sending", (event) => {
    const body = /** @type {CustomEvent} */ (event).detail;
    // The field has no seconds, so a start that was left alone is sent as it came.
    const kept = start.dataset.at && start.value === asLocal(new Date(start.dataset.at)) && start.dataset.at;
    const starts = start.value ? new Date(kept || start.value).getTime() : serverTime();
    body.starts_at = kept || new Date(starts).toISOString();
    body.ends_at = new Date(starts + 1000 * Number(body.ends_at)).toISOString();
    body.club = find("[name=entry] :checked", form).dataset.club ?? null;
    delete body.replace;
    if (!body.every) delete body.every;
    if (!rounds.hidden) body.rounds = [...list.children].map(termsOf);
  });
}

/** Choosing how often it repeats makes the form set up a series. @param {HTMLElement} form */
function offerSeries(form) {
  const { api, then, seriesApi, seriesThen } = form.dataset;
  const every = field(form, "[name=every]");
  const terms = field(form, "#repeating");
  field(form, "[name=time_zone]").value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  function follow() {
    terms.hidden = terms.disabled = !every.value;
    Object.assign(form.dataset, every.value ? { api: seriesApi, then: seriesThen } : { api, then });
  }
  every.addEventListener("change", follow);
  addEventListener("pageshow", follow); // a browser may have put back an earlier choice
  follow();
}

/** Of the same game as the last, with a deal of the server's. @param {Element} list */
function addRound(list) {
  const last = find("li:last-child", list);
  const added = list.appendChild(/** @type {HTMLElement} */ (last.cloneNode(true)));
  field(added, "game-picker").value = field(last, "game-picker").value;
  field(added, "textarea").value = "";
}

/** A board has several lines or a whole pack, and a seed is short. @param {Element} round */
function termsOf(round) {
  const variant = field(round, "game-picker").value;
  const own = field(round, "textarea").value.trim();
  const isNumbered = find("#rounds").dataset.numbered?.split(" ").includes(variant);
  const number = isNumbered && own.match(/^(?:(?:ms|game|deal|no)\W*)?#?\s*(\d[\d,. ]*)$/i)?.[1];
  if (number) return { variant, number: Number(number.replace(/\D/g, "")) };
  return { variant, ...(own && { [/[\n{]|.{100}/.test(own) ? "layout" : "seed"]: own }) };
}

/** @param {Element} round @param {string} tag @returns {HTMLInputElement} */
function field(round, tag) {
  return find(tag, round);
}

/** As a datetime-local field writes it. @param {Date} moment */
function asLocal(moment) {
  return new Date(moment.getTime() - 60_000 * moment.getTimezoneOffset()).toISOString().slice(0, 16);
}
