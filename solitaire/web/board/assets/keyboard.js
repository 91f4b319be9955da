// Playing by keyboard or screen reader. Each pile is a button, and the board is one tab stop.

/** @import {Hand} from "./held-cards.js" */
import { anyOf, gettext } from "../../shell/assets/language.js";
import { onKeys } from "../../shell/assets/shortcuts.js";
import { announce } from "./messages.js";
import { topOf } from "./notation.js";
import { destination, pileName } from "./pile-names.js";
import { tapOnce } from "./single-taps.js";
import { isSpent, topCardsOnly, ways } from "./ways.js";
import { spokenCard } from "./wording.js";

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

  const upOrDown = ways.rows.length ? changeRow : reach;
  const digits = [..."1234567890"].map((key, place) => [key, () => choose(`t${place + 1}`)]);
  onKeys(
    {
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      ArrowUp: () => upOrDown(-1),
      ArrowDown: () => upOrDown(1),
    },
    { repeat: true },
  );
  onKeys({
    ...Object.fromEntries(ways.rows.length ? [] : digits),
    Escape: () => hand.letGo(),
    f: () => (hand.held ?? hand.pickUp(topOf(board.piles, focused))) && sendHome(),
    d: () => hand.turnStock(),
    w: () => choose("w"),
    s: () => ways.open_stock && choose("s"),
    r: () => choose(order.find((pile) => pile[0] === "r" && board.piles[pile].length) ?? "r1"),
    c: () =>
      choose(
        order.find((pile) => pile[0] === "c" && !hand.held !== !board.piles[pile].length) ?? "c1",
      ),
  });

  /** @param {number} by */
  function step(by) {
    const stops = order.filter((pile) => pile === focused || !isSpent(board.piles, pile));
    board.slots[stops[(stops.indexOf(focused) + by + stops.length) % stops.length]].focus();
  }

  /** Goes to the nearest place in the next row. The other piles count as a last row. @param {number} by */
  function changeRow(by) {
    const rows = [...ways.rows, order.filter((pile) => pile[0] !== "t")];
    const here = rows.findIndex((row) => row.includes(focused));
    const onward = by > 0 ? rows.slice(here + 1) : rows.slice(0, here).reverse();
    const left = (/** @type {string} */ pile) => board.slots[pile].getBoundingClientRect().left;
    const distance = (/** @type {string} */ pile) => Math.abs(left(pile) - left(focused));
    const [nearest] = onward.flatMap((row) =>
      row.filter((pile) => !isSpent(board.piles, pile)).sort((a, b) => distance(a) - distance(b)),
    );
    if (nearest) board.slots[nearest].focus();
  }

  /** Where foundations are named, the held card goes to the focused one, or the only one that fits. */
  function sendHome() {
    if (!ways.named) hand.putOn("f1");
    else if (focused[0] === "f") hand.putOn(focused);
    else hand.playObvious("home");
  }

  /** Takes one card more, or one fewer, of the focused pile. @param {number} by */
  function reach(by) {
    const cards = board.piles[focused] ?? [];
    const index = hand.held?.pile === focused ? hand.held.index + by : cards.length - 1;
    if (topCardsOnly || !cards[index]) return;
    exact = true;
    board.slots[focused].focus();
    hand.pickUp({ pile: focused, index });
    sayHeld();
  }

  /** @param {string} pile */
  function choose(pile) {
    if (!board.slots[pile]) return;
    board.slots[pile].focus();
    const top = topOf(board.piles, pile);
    if (tapOnce(hand, top)) {
      if (hand.held?.pile === pile) sayHeld();
    } else if (hand.held?.pile === pile) hand.playObvious();
    else if (hand.held) put(pile);
    else {
      exact = false;
      if (hand.reachFor(top)) sayHeld();
    }
  }

  /** @param {string} pile */
  function put(pile) {
    const { held } = hand;
    if (!held || exact || topCardsOnly || pile[0] !== "t") return hand.putOn(pile);
    hand.letGo();
    live.playChosen({ type: "between", from: held.pile, to: pile });
  }

  function sayHeld() {
    if (!hand.held) return announce(gettext("Nothing to pick up."));
    const [card, targets] = [spokenCard(hand.held.card), hand.targets()];
    if (!targets.length) return announce(gettext("Holding %(card)s.", { card }));
    if (ways.tap !== "pairs") {
      return announce(gettext("Holding %(card)s. It can go to %(piles)s.", { card, piles: anyOf(targets.map(destination)) }));
    }
    const partners = targets.map((pile) => `${spokenCard(board.piles[pile].at(-1) ?? null)} (${pileName(pile)})`);
    announce(gettext("Holding %(card)s. It pairs with %(cards)s.", { card, cards: anyOf(partners) }));
  }
}
