// Sends safe cards home by themselves, for a player who has asked for that.

/** @import {LiveGame} from "./live-game.js" */
import { cardAt, locate } from "./notation.js";
import { isOn, onSettings } from "./settings.js";

const PAUSE_MS = 160; // so that each card is seen where it lay, and they leave one by one

/** @param {LiveGame} live @returns {() => void} to call whenever the game has changed */
export function sendSafeCardsHome(live) {
  const { history } = live;
  let wanted = isOn("safeHome");
  let timer = 0;

  function nextMove() {
    if (!wanted || live.busy || live.covered || history.paused) return undefined;
    const { safe, piles } = live.game;
    return safe.find((move) => {
      const located = locate(piles, move);
      return located && !history.takenBack.includes(cardAt(piles, located.from));
    });
  }

  function look() {
    clearTimeout(timer);
    const move = nextMove();
    if (move) timer = setTimeout(() => live.covered || live.play(move, { automatic: true }), PAUSE_MS);
  }

  onSettings(() => {
    if (wanted === isOn("safeHome")) return;
    wanted = !wanted;
    history.paused = false;
    look();
  });
  return look;
}
