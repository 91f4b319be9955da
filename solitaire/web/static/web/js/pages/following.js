// Draws a page again when its table changes. A push lacks what is the viewer's own.

import { Socket } from "../socket.js";
import { refresh } from "./live.js";

/** At once on a small table, and less often the more people may be watching. @param {{total: number}} news */
const byItsSize = ({ total }) => Math.min(500 + total * 20, 30_000);

/**
 * @param {string} path of the socket
 * @param {(news: any) => boolean} isDrawn whether the page already shows the first push
 * @param {(news: any) => number} rest how long to wait after drawing, in milliseconds
 * @param {(news: any) => void} [show] puts on the page what it can of each push, which makes drawing less urgent
 */
export function follow(path, isDrawn, rest = byItsSize, show) {
  let first = true;
  let status = "";
  let drawnAt = -Infinity;
  let latest = Infinity;
  let timer = 0;
  function draw() {
    [drawnAt, latest] = [Date.now(), Infinity];
    refresh();
  }
  return new Socket(path, {
    onRefused: refresh,
    onMessage: (news) => {
      if (news.type === "error") return refresh();
      show?.(news);
      if (news.type === "standing") return; // which says nothing of the table as a whole
      const known = first && isDrawn(news);
      if (known && show) drawnAt = Date.now();
      // A start or an end waits for nobody, but is spread out so that not all ask at once.
      if (!first && news.status !== status) latest = Date.now() + Math.random() * spread(rest(news));
      [first, status] = [false, news.status];
      if (known) return;
      clearTimeout(timer);
      timer = setTimeout(draw, Math.max(0, Math.min(latest, drawnAt + rest(news)) - Date.now()));
    },
  });
}

/** @param {number} rest */
const spread = (rest) => Math.min(rest, Math.max(3_000, rest / 10), 30_000);
