// A duel, from one of its boards: the other's progress, and how it came out.

/** @import {Game} from "./types.js" */
/** @import {Runner} from "./rivals.js" */
import { find, shownName } from "../dom.js";
import { Socket } from "../socket.js";
import { headResult } from "./result.js";
import { show } from "./rivals.js";

/**
 * @typedef {Runner & {recording: boolean, rating_change: number | null}} Duellist
 * @typedef {{status: string, opponent: string | null, winner: string | null, players: Duellist[]}} Duel
 */

/** @param {Game} game @param {number} pack */
export function followDuel(game, pack) {
  new Socket(`/ws/v1/${game.contest}`, {
    onMessage: ({ type, duel }) => type === "duel" && draw(duel, pack),
  });
}

/** @param {Duel} duel @param {number} pack */
function draw(duel, pack) {
  const runners = duel.players.map((side) => {
    const mine = side.player !== duel.opponent;
    const how = side.recording ? "recorded" : "live";
    const alone = duel.opponent ? "You" : "You play first";
    return { ...side, mine, player: mine ? alone : `${shownName(side.player)} (${how})` };
  });
  show(runners, pack);
  if (duel.status === "playing") return;
  const change = runners.find(({ mine }) => mine)?.rating_change;
  const place = find("#place");
  place.textContent = `${outcome(duel)}${change ? ` Rating ${change > 0 ? "+" : "−"}${Math.abs(change)}.` : ""}`;
  place.hidden = false;
  if (duel.winner) headResult(duel.winner === duel.opponent ? "Beaten" : "Duel won!");
}

/** @param {Duel} duel */
function outcome({ status, opponent, winner }) {
  if (!opponent) return "You played first. The result comes once someone has answered.";
  if (status !== "final") return "The result stands once both games are over.";
  if (!winner) return "It is a draw.";
  return winner === opponent ? `${shownName(opponent)} takes it.` : `You beat ${shownName(opponent)}.`;
}
