// Keeps the header's count true, and marks an item as read once the player is looking at its subject.

import { get, post } from "../../shell/assets/api.js";
import { find } from "../../shell/assets/dom.js";

/** @typedef {{unread: number, paths: string[]}} Unread */

const ASK_MS = 60_000;

const bell = find("#bell");
const isInbox = location.pathname === bell.getAttribute("href");
/** What this page shows: its own address, and what its sockets watch, such as a board's duel. */
const subjects = new Set([location.pathname]);
let paths = bell.dataset.paths?.split(" ") ?? [];

/** @param {Unread} inbox */
function show(inbox) {
  bell.classList.toggle("has-unread", inbox.unread > 0);
  find("b", bell).textContent = inbox.unread > 99 ? "99+" : String(inbox.unread);
  paths = inbox.paths;
}

/** A failure costs only a count that is too high, so the player is not troubled with it. @param {object} which */
const markRead = (which) => post("/me/inbox/read", which).then(show, () => {});

function readWhatIsShown() {
  if (document.hidden) return;
  const through = document.querySelector("[data-newest-unread]")?.getAttribute("data-newest-unread");
  if (through) markRead({ through });
  for (const path of subjects) if (paths.includes(path)) markRead({ path });
}

document.addEventListener("inbox", (event) => {
  const { inbox, subject } = /** @type {CustomEvent} */ (event).detail;
  subjects.add(subject);
  show(inbox);
  readWhatIsShown();
});

async function catchUp() {
  if (document.hidden) return;
  await get("/me/inbox/unread").then(show, () => {});
  readWhatIsShown();
}

// A page with no socket asks, so that a challenge can still be answered live.
const asking = setInterval(catchUp, ASK_MS);
document.addEventListener("inbox", () => clearInterval(asking));
document.addEventListener("visibilitychange", catchUp);

if (isInbox) document.addEventListener("refreshed", readWhatIsShown);
readWhatIsShown();
