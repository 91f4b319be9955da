// A daily's page: its board follows the socket, and its seed is checked in the browser.

import { find } from "../dom.js";
import { follow } from "./following.js";
import { replace } from "./live.js";

// Many watch a large board, so its top is pushed ready drawn, and the page itself is seldom fetched.
const WITH_THE_TOP_MS = 300_000;
const WITHOUT_MS = 60_000;

const { status, total } = find("#board").dataset;
const socket = () => String(find("#board [data-socket]").dataset.socket);
const isLarge = () => Boolean(document.querySelector("#board [data-large]"));

function followASmallBoard() {
  const following = follow(socket(), (news) => news.status === status && String(news.total) === total);
  document.addEventListener("refreshed", function outgrow() {
    if (!isLarge()) return;
    document.removeEventListener("refreshed", outgrow);
    following.close();
    followALargeBoard();
  });
}

function followALargeBoard() {
  /** @type {{total?: number, rows?: string}} */
  const pushed = {};
  const rest = () => (document.getElementById("top") ? WITH_THE_TOP_MS : WITHOUT_MS);
  follow(socket(), (news) => news.status === status, rest, (news) => {
    Object.assign(pushed, news);
    showTheTop(news);
  });
  // What is fetched may be a few seconds older than what has been pushed.
  document.addEventListener("refreshed", () => showTheTop(pushed));
}

/** @param {{total?: number, rows?: string}} news */
function showTheTop({ total, rows }) {
  const top = document.getElementById("top");
  if (!top) return;
  if (total) document.getElementById("total")?.replaceChildren(String(total));
  if (rows) replace(top, Object.assign(document.createElement("tbody"), { innerHTML: rows }));
}

if (status !== "final") (isLarge() ? followALargeBoard : followASmallBoard)();

/** A commitment proves something only if it was seen beforehand, so the browser notes the last few. */
function seenBefore(/** @type {string} */ commitment, /** @type {boolean} */ note) {
  try {
    /** @type {Record<string, string>} */
    const seen = JSON.parse(localStorage.getItem("commitments") ?? "{}");
    if (note) seen[location.pathname] ??= commitment;
    localStorage.setItem("commitments", JSON.stringify(Object.fromEntries(Object.entries(seen).slice(-100))));
    return seen[location.pathname];
  } catch {
    return undefined; // storage is blocked
  }
}

async function checkSeed() {
  const verdict = document.getElementById("verdict");
  const { commitment, text } = verdict?.dataset ?? {};
  if (!verdict || !commitment) return;
  const seen = seenBefore(commitment, !text);
  if (!text || !crypto.subtle) return; // plain HTTP has no hashing
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const good = hex === (seen ?? commitment);
  const which = seen ? "the fingerprint that it saw before the reveal" : "the fingerprint";
  verdict.textContent = `Your browser has checked: the seed ${good ? "matches" : "does not match"} ${which}.`;
  verdict.className = `notice ${good ? "good" : "bad"}`;
  verdict.hidden = false;
}

checkSeed();
document.addEventListener("refreshed", checkSeed);
