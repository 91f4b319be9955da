// A race, from one of its boards: the others' progress, this game's place, and the rematch.

/** @import {Game} from "./types.js" */
/** @import {Runner} from "./rivals.js" */
import { find, ordinal, shownName } from "../../shell/assets/dom.js";
import { gettext, ngettext, pgettext } from "../../shell/assets/language.js";
import { Socket } from "../../shell/assets/socket.js";
import { listenForRematch, showRematch } from "./rematch.js";
import { headResult } from "./result.js";
import { asTarget, show, tellOnce } from "./rivals.js";

/**
 * @typedef {Runner & {rank: number | null, game: string | null}} Racer
 * @typedef {{status: string, rematch: string | null, rematch_host: string | null, players: Racer[]}} Race
 */

/** @param {Game} game @param {number} pack */
export function followRace(game, pack) {
  // It stays open after the race, for a rematch or a ruling.
  new Socket(`/ws/v1/${game.contest}`, {
    onMessage: ({ type, race }) => type === "race" && draw(race, game, pack),
  });
  listenForRematch(`${game.contest}`);
}

/** @param {Race} race @param {Game} game @param {number} pack */
function draw(race, game, pack) {
  // By the game's id once there is one, since its player's name may have changed.
  const own = race.players.find((racer) => racer.game === game.id || racer.player === game.player);
  const runners = race.players.map((racer) => {
    const name = shownName(racer.player);
    if (racer === own) return { ...racer, player: name, mine: true };
    return asTarget({ ...racer, player: racer.away ? gettext("%(name)s (away)", { name }) : name }, name, own);
  });
  show(runners, pack);
  if (own && !own.finished && race.status === "final") tellOnce(gettext("The others have all won. You can still finish your game."));
  if (!own?.finished) return;
  if (own.struck_out) headResult(gettext("Struck out"));
  else if (own.won) headResult(own.rank === 1 ? gettext("Won!") : gettext("Finished %(place)s", { place: ordinal(own.rank ?? 0) }));
  else headResult(null);
  const words = [placing(race, own), offerRematch(race)].join(" ").trim();
  const place = find("#place");
  if (place.textContent !== words) place.textContent = words;
  place.hidden = false;
}

/** @param {Race} race @param {Racer} own */
function placing({ status, players }, { rank, won }) {
  if (!rank) return gettext("This game has no place in the race.");
  const shared = players.filter((racer) => racer.rank === rank).length > 1;
  const standing = { place: ordinal(rank), total: players.length };
  const settled = shared ? gettext("Joint %(place)s of %(total)s.", standing) : gettext("%(place)s of %(total)s.", standing);
  if (status === "final") return settled;
  const soFar = shared ? gettext("Joint %(place)s of %(total)s so far.", standing) : gettext("%(place)s of %(total)s so far.", standing);
  const playing = players.filter((racer) => !racer.finished).length;
  const others = playing ? ngettext("%(count)s still playing.", "%(count)s still playing.", playing) : "";
  return `${won ? settled : soFar} ${others}`.trim();
}

/** Shows the button, and gives the words that go with it. @param {Race} race */
function offerRematch({ status, rematch, rematch_host: host }) {
  if (status !== "final") return "";
  const offer = showRematch(host ? gettext("Join the rematch") : rematch ? gettext("Play the next one") : pgettext("noun", "Rematch"), host);
  return rematch && !host ? gettext("The rematch has begun.") : offer;
}
