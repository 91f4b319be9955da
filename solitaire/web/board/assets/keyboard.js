// Playing by keyboard or screen reader. Each pile is a button, and the board is one tab stop.

/** @import {Hand} from "./held-cards.js" */
import { onKeys } from "../../shell/assets/shortcuts.js";
import { announce } from "./messages.js";
import { topOf } from "./notation.js";
import { pileName, spokenCard } from "./wording.js";

/** @param {Hand} hand */
export function listenToKeyboard(hand) {
  const { board, live } = hand;
  const { piles: order } = board.shape;
  let focused = order[0];
  let exact = false; // whether the player chose the card, and not only its pile

  for (const [pile, slot] of Object.entries(board.slots)) {
    slot.tabIndex = pile === focused ? 0 : -1;
    slot.addEventListener("focus", () => {
      board.slots[focused].tabIndex = -1;
      slot.tabIndex = 0;
      focused = pile;
    });
    // A click that no pointer made comes from Enter, Space or a screen reader.
    slot.addEventListener("click", (event) => event.detail === 0 && choose(pile));
    slot.addEventListener(
      "keydown",
      (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    );
  }

  const digits = [..."1234567890"].map((key, place) => [key, () => choose(`t${place + 1}`)]);
  onKeys(
    {
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      ArrowUp: () => reach(-1),
      ArrowDown: () => reach(1),
    },
    { repeat: true },
  );
  onKeys({
    ...Object.fromEntries(digits),
    Escape: () => hand.letGo(),
    f: () => (hand.held ?? hand.pickUp(topOf(board.piles, focused))) && put("f1"),
    d: () => hand.turnStock(),
    w: () => choose("w"),
    r: () => choose("r1"),
    c: () =>
      choose(
        order.find((pile) => pile[0] === "c" && !hand.held !== !board.piles[pile].length) ?? "c1",
      ),
  });

  /** @param {number} by */
  function step(by) {
    board.slots[order[(order.indexOf(focused) + by + order.length) % order.length]].focus();
  }

  /** Takes one card more, or one fewer, of the focused pile. @param {number} by */
  function reach(by) {
    const cards = board.piles[focused] ?? [];
    const index = hand.held?.pile === focused ? hand.held.index + by : cards.length - 1;
    if (!cards[index]) return;
    exact = true;
    board.slots[focused].focus();
    hand.pickUp({ pile: focused, index });
    sayHeld();
  }

  /** @param {string} pile */
  function choose(pile) {
    if (!board.slots[pile]) return;
    board.slots[pile].focus();
    if (pile === "s") hand.turnStock();
    else if (hand.held?.pile === pile) hand.playObvious();
    else if (hand.held) put(pile);
    else {
      exact = false;
      hand.pickUp(topOf(board.piles, pile));
      sayHeld();
    }
  }

  /** @param {string} pile */
  function put(pile) {
    const { held } = hand;
    if (!held || exact || pile[0] !== "t") return hand.putOn(pile);
    hand.letGo();
    live.playChosen({ type: "between", from: held.pile, to: pile });
  }

  function sayHeld() {
    if (!hand.held) return announce("Nothing to pick up.");
    const targets = hand.targets().map(pileName).join(" or ");
    announce(`Holding ${spokenCard(hand.held.card)}.${targets && ` It can go to ${targets}.`}`);
  }
}
