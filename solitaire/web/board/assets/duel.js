// A duel, from one of its boards: the other's progress, and how it came out.

/** @import {Game} from "./types.js" */
/** @import {Runner} from "./rivals.js" */
import { find, shownName } from "../../shell/assets/dom.js";
import { gettext, pgettext } from "../../shell/assets/language.js";
import { Socket } from "../../shell/assets/socket.js";
import { listenForRematch, showRematch } from "./rematch.js";
import { headResult } from "./result.js";
import { asTarget, show, tellOnce } from "./rivals.js";

/**
 * @typedef {Runner & {recording: boolean, rating_change: number | null}} Duellist
 * @typedef {{status: string, opponent: string | null, winner: string | null, rematch_offered: boolean,
 *   challenge: boolean, challenged: string | null, called_off: string | null, players: Duellist[]}} Duel
 */

/** @param {Game} game @param {number} pack */
export function followDuel(game, pack) {
  // It stays open after the duel, for a rematch or a ruling.
  new Socket(`/ws/v1/${game.contest}`, {
    onMessage: ({ type, duel }) => type === "duel" && draw(duel, pack),
  });
  listenForRematch(`${game.contest}`);
}

/** @param {Duel} duel @param {number} pack */
function draw(duel, pack) {
  const own = duel.players.find((side) => side.player !== duel.opponent);
  const runners = duel.players.map((side) => {
    if (side === own) return { ...side, mine: true, player: duel.opponent ? gettext("You") : gettext("You play first") };
    const name = shownName(side.player);
    return asTarget({ ...side, player: withPresence(name, side) }, name, own);
  });
  show(runners, pack);
  if (duel.called_off && !own?.finished) tellOnce(outcome(duel));
  if (duel.status === "playing") return;
  if (duel.winner && !own?.finished) tellOnce(gettext("%(name)s has won. You can still finish your game.", { name: shownName(duel.winner) }));
  const change = own?.rating_change;
  const rating = change ? gettext("Rating %(change)s.", { change: (change > 0 ? "+" : "−") + Math.abs(change) }) : "";
  const place = find("#place");
  const words = [outcome(duel), rating, offerRematch(duel)].filter(Boolean).join(" ");
  if (place.textContent !== words) place.textContent = words;
  place.hidden = false;
  if (duel.winner) headResult(duel.winner === duel.opponent ? pgettext("status", "Beaten") : gettext("Duel won!"));
}

/** @param {string} name @param {Duellist} rival */
function withPresence(name, { recording, finished, away }) {
  if (recording) return gettext("%(name)s (recorded)", { name });
  if (finished) return name;
  return away ? gettext("%(name)s (away)", { name }) : gettext("%(name)s (live)", { name });
}

/** Shows the button, and gives the words that go with it. @param {Duel} duel */
function offerRematch({ status, opponent, rematch_offered: offered }) {
  if (status !== "final" || !opponent) return "";
  return showRematch(offered ? gettext("Accept the rematch") : pgettext("noun", "Rematch"), offered ? opponent : null);
}

/** @param {Duel} duel */
function outcome({ status, opponent, winner, challenge, challenged, called_off: calledOff }) {
  if (calledOff) return calledOff === "declined" ? gettext("Your challenge was declined.") : gettext("Your challenge was withdrawn.");
  if (!opponent && challenged) return gettext("The result comes once %(name)s has answered.", { name: shownName(challenged) });
  if (!opponent && challenge) return gettext("Now open the duel, and send its link to a friend.");
  if (!opponent) return gettext("You played first. The result comes once someone has answered.");
  if (status !== "final") return gettext("The result stands as soon as it is certain.");
  if (!winner) return gettext("It is a draw.");
  const name = shownName(opponent);
  return winner === opponent ? gettext("%(name)s takes it.", { name }) : gettext("You beat %(name)s.", { name });
}
