// Shows an organiser's notice as soon as it is pinned, changed or taken down.

import { find } from "../../shell/assets/dom.js";
import { Socket } from "../../shell/assets/socket.js";

const box = find("#pinned");
const text = find("[data-text]", box);

new Socket(String(box.dataset.socket), {
  onMessage({ notice = "" }) {
    if (notice === text.textContent) return; // so one that was dismissed stays away
    text.textContent = notice;
    box.hidden = !notice;
  },
});
box.querySelector("button")?.addEventListener("click", () => (box.hidden = true));
