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
  let due = 0;
  let timer = 0;
  return new Socket(path, {
    onRefused: refresh,
    onMessage: (news) => {
      if (news.type === "error") return refresh();
      show?.(news);
      const known = first && isDrawn(news);
      if (known && show) due = Date.now() + rest(news);
      if (!first && news.status !== status) {
        // A start or an end waits for nobody, but is spread out so that not all ask at once.
        clearTimeout(timer);
        timer = 0;
        due = Date.now() + Math.random() * Math.min(rest(news), Math.max(3_000, rest(news) / 10));
      }
      first = false;
      status = news.status;
      if (known || timer) return;
      timer = setTimeout(() => {
        timer = 0;
        due = Date.now() + rest(news);
        refresh();
      }, Math.max(0, due - Date.now()));
    },
  });
}
