// Draws a page again when its table changes. A push lacks what is the viewer's own.

import { Socket } from "./socket.js";
import { refresh } from "./refresh.js";

/** At once on a small table, and less often the more people may be watching. @param {{total: number}} news */
const byItsSize = ({ total }) => Math.min(500 + total * 20, 30_000);

/**
 * @param {string} path of the socket
 * @param {object} options
 * @param {{status?: string, version: number}} [options.drawn] what the page already shows
 * @param {(news: any) => number} [options.delay] how long to wait after drawing, in milliseconds
 * @param {(news: any) => void} [options.show] puts on the page what it can of each push
 */
export function follow(path, { drawn, delay = byItsSize, show }) {
  let first = true;
  let status = "";
  let drawnAt = -Infinity;
  let latest = Infinity;
  let timer = 0;
  function draw() {
    [drawnAt, latest] = [Date.now(), Infinity];
    refresh();
  }
  new Socket(path, {
    onRefused: refresh,
    onMessage: (news) => {
      if (news.type === "error") return refresh();
      show?.(news);
      if (news.type === "standing") return; // which says nothing of the table as a whole
      if (first && news.status === drawn?.status) drawnAt = Date.now();
      // A start or an end waits for nobody, but is spread out so that not all ask at once.
      if (!first && news.status !== status) latest = Date.now() + Math.random() * spread(delay(news));
      [first, status] = [false, news.status];
      if (news.status === drawn?.status && news.version === drawn?.version) return;
      clearTimeout(timer);
      timer = setTimeout(draw, Math.max(0, Math.min(latest, drawnAt + delay(news)) - Date.now()));
    },
  });
}

/** @param {number} delay */
const spread = (delay) => Math.min(delay, Math.max(3_000, delay / 10), 30_000);
