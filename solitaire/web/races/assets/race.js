// A race's page. Progress is drawn straight from the pushes; any other change redraws the page.

import { embedded, find, gamePage } from "../../shell/assets/dom.js";
import { gettext } from "../../shell/assets/language.js";
import { Socket } from "../../shell/assets/socket.js";
import { refresh } from "../../shell/assets/refresh.js";

/**
 * @typedef {{player: string, rank: number | null, cleared: number, revealed: number, moves: number, finished: boolean, won: boolean,
 *   away: boolean}} Racer
 * @typedef {{id: string, status: string, host: string, starts_at: string | null, rematch: string | null,
 *   rematch_host: string | null, game: string | null, players: Racer[]}} Race
 */

/** @type {Race} */
let race = embedded("race-data");
// Someone who comes back here from their game is not sent to it again.
const awaitingCards = race.game === null;
const title = document.title;

const socket = new Socket(`/ws/v1/races/${race.id}`, {
  onMessage: (news) => {
    if (news.type !== "race") return refresh();
    if (awaitingCards && news.race.game && news.race.status === "running") {
      socket.close();
      return location.assign(gamePage(news.race.game));
    }
    if (stage(news.race) !== stage(race)) refresh();
    // One who is reading the rules is brought back for the countdown.
    if (news.race.starts_at && !race.starts_at) scrollTo(0, 0);
    race = news.race;
    showProgress();
    showInvitation();
  },
  onStatus: (online) => (find("#offline").hidden = online),
  onRefused: refresh,
});
document.addEventListener("refreshed", showProgress);

/** When any of this changes, the server must render the page again. @param {Race} race */
function stage({ status, host, starts_at, rematch, rematch_host, players }) {
  const seats = players.map(({ player, rank, finished, away }) => `${player} ${rank !== null} ${finished} ${away}`);
  return JSON.stringify([status, host, starts_at, rematch, rematch_host, seats.sort()]);
}

/** In the title, for one who has gone to another tab. */
function showInvitation() {
  document.title = race.rematch_host ? gettext("Rematch? %(title)s", { title }) : title;
}

function showProgress() {
  race.players.forEach((racer, place) => {
    const row = document.querySelector(`[data-racer="${CSS.escape(racer.player)}"]`);
    if (!row) return;
    const there = row.parentElement?.children[place];
    if (there !== row) there?.before(row);
    const bar = /** @type {HTMLProgressElement} */ (find("progress", row));
    bar.value = racer.won ? bar.max : racer.cleared;
    for (const figure of /** @type {const} */ (["rank", "cleared", "revealed", "moves"])) {
      find(`[data-figure=${figure}]`, row).textContent = String(racer[figure] ?? "");
    }
  });
}
