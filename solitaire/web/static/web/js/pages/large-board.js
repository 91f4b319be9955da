// Many watch a large board, so what changes is pushed to its page, and the page is seldom fetched.

import { find, ordinal } from "../dom.js";
import { follow } from "./following.js";
import { refresh, replace } from "./live.js";

/**
 * @typedef {{total?: number, players?: number, rows?: string}} Top
 * @typedef {{rank: number, moves: number} | null} Standing
 */

const MINUTE = 60_000;

/** @param {string} socket @param {string} [status] of the daily, as it was drawn */
export function followALargeBoard(socket, status) {
  /** @type {Top} */
  const pushed = {};
  follow(socket, (news) => news.status === status, rest, (news) => {
    if (news.type === "standing") return showStanding(news.me);
    Object.assign(pushed, news);
    showTop(news);
  });
  // What is fetched may be a few seconds older than what has been pushed.
  document.addEventListener("refreshed", () => showTop(pushed));
}

/** The plot waits for a fetch, and it looks the same until the board has grown by a tenth. */
function rest(/** @type {Top & {total: number}} */ { total, players }) {
  if (!document.getElementById("top")) return MINUTE; // it shows other rows than the pushed ones
  // The number of players, or the viewer's place, comes from a board that is not pushed.
  if (!players || document.querySelector("[data-other-board]")) return 5 * MINUTE;
  return total > 1.1 * Number(find("#board [data-large]").dataset.large) ? 5 * MINUTE : 30 * MINUTE;
}

/** @param {Top} news */
function showTop({ total, players, rows }) {
  const top = document.getElementById("top");
  if (!top) return;
  if (total) put("total", total);
  if (players) put("players", players);
  if (players && total) put("aside", players - total);
  if (rows) replace(top, Object.assign(document.createElement("tbody"), { innerHTML: rows }));
}

/** A new rank is put in place. A result that is new, changed, gone or near the top is drawn afresh. */
function showStanding(/** @type {Standing} */ me) {
  const [top, own] = [document.getElementById("top"), document.getElementById("own")];
  if (!top || !(me || own)) return;
  if (!me || String(me.moves) !== own?.dataset.moves || me.rank <= top.children.length) return refresh();
  put("rank", me.rank);
  put("place", ordinal(me.rank));
}

/** @param {string} name @param {string | number} value */
function put(name, value) {
  const figures = document.querySelectorAll(`[data-pushed="${name}"]:not([data-other-board] *)`);
  for (const figure of figures) figure.textContent = String(value);
}
