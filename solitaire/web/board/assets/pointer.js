// Playing by mouse or finger: drag, tap then tap, tap for the obvious move, or right-click.

/** @import {Hand} from "./held-cards.js" */
/** @import {Point} from "./layout.js" */
/** @import {Spot} from "./types.js" */
import { hush } from "./messages.js";
import { topOf } from "./notation.js";
import { isOn } from "./settings.js";
import { tapOnce } from "./single-taps.js";
import { dealsQuickly, isCovered, isSpent } from "./ways.js";

const DRAG_PIXELS = 7;
const DOUBLE_TAP_MS = 450;
// A tap this soon after a move, in the same place, is taken for an accident and ignored.
const ECHO_MS = 320;
const FINGER_PIXELS = 24; // how far apart two taps in "the same place" can land
const RIGHT_BUTTON = 2;

/** Whether the obvious move takes one tap, and not two. */
const oneTap = () => isOn("oneTap");

/** @param {Hand} hand */
export function listenToPointer(hand) {
  const { board } = hand;
  /** @type {{id: number, start: Point, spot: Spot | null, dragged: HTMLElement[]} | null} */
  let press = null;
  let lastTap = { x: 0, y: 0, time: -Infinity, moved: false };

  // The move is made on the press, since a finger that rests on a card also asks for the menu.
  board.root.addEventListener("contextmenu", (event) => event.preventDefault());

  board.root.addEventListener("pointerdown", (event) => {
    if (event.button === RIGHT_BUTTON) sendHome(board.spotAt(board.pointerAt(event)));
    if (!event.isPrimary || event.button !== 0) return;
    endPress();
    const start = board.pointerAt(event);
    press = { id: event.pointerId, start, spot: board.spotAt(start), dragged: [] };
  });

  addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId || !press.spot) return;
    const { x, y } = offset(board.pointerAt(event), press.start);
    if (!press.dragged.length) {
      const held = Math.hypot(x, y) > DRAG_PIXELS && hand.pickUp(press.spot);
      if (!held) return;
      board.raise(held);
      press.dragged = board.cardsFrom(held);
    }
    for (const card of press.dragged) {
      card.classList.add("dragged");
      card.style.transform = `translate(${x}px, ${y}px)`;
    }
  });

  addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { start, spot, dragged } = press;
    endPress();
    if (dragged.length) drop(offset(board.pointerAt(event), start));
    else tap(spot, start, event);
  });

  addEventListener("pointercancel", (event) => {
    if (press?.id !== event.pointerId) return;
    if (press.dragged.length) hand.letGo();
    endPress();
  });

  /** @param {Spot | null} spot */
  function sendHome(spot) {
    if (spot && !"sf".includes(spot.pile[0]) && hand.reachFor(spot)) hand.playObvious("home");
  }

  function endPress() {
    for (const card of press?.dragged ?? []) {
      card.classList.remove("dragged");
      card.style.transform = "";
    }
    press = null;
  }

  /**
   * The dragged card goes to the pile that it overlaps most, a legal one if it can.
   * @param {Point} by
   */
  function drop(by) {
    const { held } = hand;
    if (!held) return;
    const { width, height } = board.layout;
    const corner = board.pointOf(held);
    const [x, y] = [corner.x + by.x, corner.y + by.y];
    const overlap = (/** @type {string} */ pile) => {
      const slot = board.layout.slots[pile];
      const top = board.pointOf(topOf(board.piles, pile));
      // A drop just below a pile counts, within the room that the pile has.
      const room = slot.fan === "down" ? slot.y + slot.reach : slot.y;
      const end = Math.min(top.y + height, room) + height;
      const across = Math.max(0, width - Math.max(0, slot.x - x, x - top.x)) / width;
      const down = Math.max(0, Math.min(y + height, end) - Math.max(y, slot.y)) / height;
      const share = across * down;
      return share > 0.15 && hand.fits(pile) ? share + 0.5 : share;
    };
    const open = board.shape.piles.filter(
      (pile) => !isCovered(board.piles, pile) && !isSpent(board.piles, pile),
    );
    const [best] = open.filter(overlap).sort((a, b) => overlap(b) - overlap(a));
    // So short a drag was meant as a tap.
    if (best === held.pile && Math.hypot(by.x, by.y) < FINGER_PIXELS) {
      hand.letGo();
      if (!tapOnce(hand, held) && hand.pickUp(held) && oneTap()) hand.playObvious();
      return;
    }
    if (best) hand.putOn(best);
    else hand.letGo();
  }

  /** @param {Spot | null} spot @param {Point} point @param {PointerEvent} event */
  function tap(spot, point, { timeStamp: time, pointerType }) {
    const { x, y } = offset(point, lastTap);
    const near = Math.hypot(x, y) < (pointerType === "mouse" ? DRAG_PIXELS : FINGER_PIXELS);
    const since = near ? time - lastTap.time : Infinity;
    const turning = spot?.pile === "s" && dealsQuickly;
    const echo = lastTap.moved && since < ECHO_MS && !turning;
    lastTap = { ...point, time, moved: echo || act(spot, since < DOUBLE_TAP_MS) };
  }

  /** @param {Spot | null} spot @param {boolean} again @returns {boolean} whether it tried a move */
  function act(spot, again) {
    const { held } = hand;
    if (!spot || isSpent(board.piles, spot.pile)) {
      hush();
      hand.letGo();
      return false;
    }
    if (tapOnce(hand, spot)) return !hand.held;
    if (held && spot.pile !== held.pile) {
      // Where the cards do not fit the move is still tried, for the server to say why.
      const mayFit = hand.fits(spot.pile) || !hand.live.legal;
      hand.putOn(spot.pile);
      return mayFit;
    }
    if (held && !again && (spot.index === held.index || spot.pile === "w")) {
      hush();
      hand.letGo();
      return false;
    }
    const taken = (again && held) || hand.reachFor(spot);
    if (!taken || !(again || oneTap())) return false;
    hand.playObvious();
    return true;
  }
}

/** @param {Point} point @param {Point} origin */
const offset = (point, origin) => ({ x: point.x - origin.x, y: point.y - origin.y });
