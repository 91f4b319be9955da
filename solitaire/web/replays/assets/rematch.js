// Tells a player who is watching their race or duel again that a rematch has been called.

import { listenForRematch, showRematch } from "../../board/assets/rematch.js";
import { find } from "../../shell/assets/dom.js";
import { gettext } from "../../shell/assets/language.js";
import { Socket } from "../../shell/assets/socket.js";

const invitation = find("#invitation");
const contest = `${invitation.dataset.contest}`;

new Socket(`/ws/v1/${contest}`, {
  onMessage: ({ race, duel }) => {
    if (race) invite(gettext("Join the rematch"), race.joined ? race.rematch_host : null);
    if (duel) invite(gettext("Accept the rematch"), duel.rematch_offered ? duel.opponent : null);
  },
});
listenForRematch(contest);

/** @param {string} label @param {string | null} asker */
function invite(label, asker) {
  invitation.hidden = !asker;
  find("span", invitation).textContent = showRematch(label, asker);
}
