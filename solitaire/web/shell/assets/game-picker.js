// <game-picker> shows a long list of games as a button that opens a search, and then offers the
// chosen game's rule sets. Its first <select> holds all of its state, so a copy of one works too.

import { makeSheet } from "./dialogs.js";
import { element, find } from "./dom.js";

const OF_ANY_GAME = ["solitaire", "patience", "пасьянс", "solitar", "reussite", "solitario", "paciencia", "ソリティア"];

export class GamePicker extends HTMLElement {
  /** @type {HTMLSelectElement} */
  list = find("select", this);
  /** @type {HTMLSelectElement} */
  ruleSets = find("[data-part=rule-sets]", this);
  /** @type {HTMLDialogElement} */
  dialog = find("dialog", this);
  /** @type {HTMLInputElement} */
  search = find("input", this);

  constructor() {
    super();
    makeSheet(this.dialog);
    this.piece("opener").addEventListener("click", () => this.open());
    this.list.addEventListener("change", () => this.show());
    this.list.form?.addEventListener("reset", () => setTimeout(() => this.show()));
    this.ruleSets.addEventListener("change", () => (this.list.value = this.ruleSets.value));
    this.search.addEventListener("input", () => this.offer());
    this.dialog.addEventListener("keydown", (event) => this.onKey(event));
  }

  connectedCallback() {
    this.piece("plain").hidden = true;
    this.piece("opener").hidden = false;
    this.show();
  }

  get value() {
    return this.list.value;
  }

  set value(id) {
    this.list.value = id;
    this.show();
  }

  focus() {
    this.piece("opener").focus();
  }

  /** @param {string} name */
  piece(name) {
    return find(`[data-part=${name}]`, this);
  }

  /** The game that a rule set stands behind, if that is on the list too. @param {HTMLOptionElement} option */
  gameOf(option) {
    if (this.list.multiple || !option.dataset.of) return option;
    return [...this.list.options].find(({ value }) => value === option.dataset.of) ?? option;
  }

  show() {
    const games = [...this.list.selectedOptions].map((option) => this.gameOf(option));
    this.piece("chosen").textContent = games.map(({ text }) => text).join(", ") || String(this.list.dataset.blank);
    const sets = [...this.list.options].filter((option) => this.gameOf(option) === games[0]);
    const nameOf = (/** @type {HTMLOptionElement} */ set) => (set === games[0] ? this.ruleSets.dataset.usual : set.text);
    this.ruleSets.replaceChildren(...sets.map((set) => new Option(nameOf(set), set.value, set.selected, set.selected)));
    this.ruleSets.hidden = sets.length < 2;
  }

  open() {
    this.search.value = "";
    this.offer();
    this.dialog.showModal();
    // On a phone, the keyboard would cover the list before it was seen.
    if (matchMedia("(pointer: coarse)").matches) this.dialog.focus();
    this.piece("games").scrollTop = 0;
  }

  offer() {
    const rows = this.search.value.trim() ? this.found().map((option) => this.buttonFor(option)) : this.shelves();
    this.piece("games").replaceChildren(...rows);
    this.piece("nothing").hidden = rows.length > 0;
  }

  shelves() {
    return [...this.list.children].flatMap((shelf) => {
      if (shelf instanceof HTMLOptionElement) return [this.buttonFor(shelf)];
      const games = [...shelf.querySelectorAll("option")].filter((option) => this.gameOf(option) === option);
      return [element("h2", {}, shelf.getAttribute("label") ?? ""), ...games.map((option) => this.buttonFor(option))];
    });
  }

  /** As `rules/search.py` finds them, the best match first. */
  found() {
    const bare = this.search.value.toLowerCase().normalize("NFKD").replace(/['‘’\p{M}]/gu, "");
    const words = [...(bare.match(/[\p{L}\p{N}]+/gu) ?? [])];
    const telling = words.filter((word) => !OF_ANY_GAME.includes(word));
    const wanted = telling.length ? telling : words;
    const namesOf = (/** @type {HTMLOptionElement} */ option) => option.dataset.names?.split(" ") ?? [];
    const distance = (/** @type {HTMLOptionElement} */ option) => {
      if (namesOf(option).includes(words.join(""))) return 0;
      return namesOf(option).some((name) => name.startsWith(wanted.join(""))) ? 1 : 2;
    };
    return [...this.list.options]
      .filter((option) => namesOf(option).some((name) => wanted.every((word) => name.includes(word))))
      .sort((one, other) => distance(one) - distance(other));
  }

  /** @param {HTMLOptionElement} option */
  buttonFor(option) {
    const state = this.list.multiple ? "aria-pressed" : "aria-current";
    const button = element("button", { type: "button", [state]: String(option.selected) }, option.text);
    button.addEventListener("click", () => {
      option.selected = !(this.list.multiple && option.selected);
      button.setAttribute(state, String(option.selected));
      this.show();
      if (!this.list.multiple) this.dialog.close();
    });
    return button;
  }

  /** The arrows go through the games, and Enter takes the best match. @param {KeyboardEvent} event */
  onKey(event) {
    const stops = [this.search, ...this.piece("games").querySelectorAll("button")];
    const at = stops.findIndex((stop) => stop === event.target);
    if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key !== "Enter" || at !== 0) return;
    else if (this.search.value.trim()) stops[1]?.click();
    event.preventDefault(); // or Enter would send the form
  }
}

customElements.define("game-picker", GamePicker);
