// Tells a player who is watching their race again that a rematch has been called.

import { find, shownName } from "../dom.js";
import { Socket } from "../socket.js";

const invitation = find("#invitation");
const title = document.title;

new Socket(`/ws/v1/${invitation.dataset.race}`, {
  onMessage: ({ type, race }) => {
    if (type !== "race") return;
    const host = race.rematch_host;
    invitation.hidden = !host;
    find("span", invitation).textContent = host ? `${shownName(host)} wants a rematch.` : "";
    document.title = host ? `Rematch? ${title}` : title;
  },
});
