// Keeps a daily's board up to date. What changes is pushed to the page, and the rest waits for a fetch.

import { find, ordinal } from "../../shell/assets/dom.js";
import { follow } from "../../shell/assets/follow-socket.js";
import { refresh, replace } from "../../shell/assets/refresh.js";

/**
 * @typedef {{version: number, total: number, players?: number, rows?: string}} Top
 * @typedef {{rank: number, moves: number} | null} Standing
 */

const MINUTE = 60_000;

/** What the board was when the server last drew the page. */
const drawn = () => find("#board [data-socket]").dataset;

export function followTheBoard() {
  const { socket, status, version } = drawn();
  if (status === "final") return;
  /** @type {Top} */
  const pushed = { version: 0, total: 0 };
  follow(String(socket), {
    drawn: { status, version: Number(version) },
    // The larger a board is, the more people watch it, and the less one result changes its plot.
    delay: (news) => Math.min(500 + 0.3 * news.total ** 2, longestDelay(news)),
    show(news) {
      if (news.type === "standing") return showStanding(news.me);
      Object.assign(pushed, news);
      showTop(news);
    },
  });
  // What is fetched may be a few seconds older than what has been pushed.
  document.addEventListener("refreshed", () => showTop(pushed));
}

/** The plot waits for a fetch, and it looks the same until the board has grown by a tenth. */
function longestDelay(/** @type {Top} */ { total, players }) {
  if (!document.getElementById("top")) return MINUTE; // it shows other rows than the pushed ones
  // The number of players, or the viewer's place, comes from a board that is not pushed.
  if (!players || document.querySelector("[data-other-board]")) return 5 * MINUTE;
  return total > 1.1 * Number(drawn().total) ? 5 * MINUTE : 30 * MINUTE;
}

/** @param {Top} news */
function showTop({ version, total, players, rows }) {
  const top = document.getElementById("top");
  if (!top || version <= Number(drawn().version)) return;
  put("total", total);
  if (players) {
    put("players", players);
    put("aside", players - total);
  }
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
