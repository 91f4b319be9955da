// Stops a casual game's clock while its page is hidden or Pause has been pressed, and covers its cards.

/** @import {LiveGame} from "./live-game.js" */
import { post } from "../../shell/assets/api.js";
import { find } from "../../shell/assets/dom.js";
import { onPress, tell } from "./messages.js";

/**
 * @param {LiveGame} live
 * @param {boolean} mine
 * @returns {() => void} to call whenever the game has changed
 */
export function followPauses(live, mine) {
  const cover = document.querySelector("#paused");
  if (!(cover instanceof HTMLDialogElement)) return () => {};
  let pressed = false; // Pause has been pressed, and the server has no pause to show for it
  let resumedSeq = -1; // the pause that this page has ended, even if the server has yet to hear
  let wasBusy = false;

  /** @param {"pause" | "resume"} action @param {object} [body] */
  const send = async (action, body) =>
    live.hear(await post(`/games/${live.game.id}/${action}`, body, { keepalive: true }));

  function pauseUnseen() {
    // Nobody is there to be told of a failure.
    if (mine && live.game.can_pause) send("pause", { cause: "hidden" }).catch(() => {});
  }

  function resume() {
    resumedSeq = live.game.seq;
    // If this fails, the next move starts the clock.
    send("resume").then(() => document.hidden && pauseUnseen(), () => {});
  }

  const update = () => {
    const { pause_cause, seq, status } = live.game;
    const cause = seq === resumedSeq ? null : pause_cause;
    if (live.busy && !wasBusy) pressed = false; // the player has moved by a button, such as Redo
    // This page shows the cards, though another of the player's may have been hidden.
    if (mine && cause === "hidden" && !document.hidden && !pressed) resume();
    // A move that was on its way when the page was hidden has started the clock again.
    if (document.hidden && wasBusy && !live.busy) pauseUnseen();
    wasBusy = live.busy;

    live.covered = status === "active" && (pressed || (mine ? cause === "asked" : Boolean(cause)));
    find(".stage").classList.toggle("paused", live.covered || (mine && document.hidden));
    if (live.covered && !cover.open) cover.show();
    if (!live.covered && cover.open) cover.close();
  };

  onPress("[data-action=pause]", async () => {
    if (live.covered) return find("#paused button").click();
    if (!live.game.can_pause) return tell(find("#no-more-pauses").textContent ?? "");
    pressed = true;
    update();
    try {
      await live.settled();
      if (pressed) await send("pause");
      // Before the first move there is no clock to stop, and the cards stay covered all the same.
      if (live.game.timed_from) pressed = false;
    } catch (problem) {
      pressed = false;
      throw problem;
    } finally {
      update();
    }
  });
  onPress("#paused button", () => {
    pressed = false;
    if (live.game.pause_cause) resume();
    update();
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) pauseUnseen();
    update();
  });
  addEventListener("pagehide", pauseUnseen); // Safari may close a page without hiding it first
  return update;
}
