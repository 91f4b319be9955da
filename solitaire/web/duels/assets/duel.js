// A duel's page follows its socket, and goes to the board when the cards are dealt.

import { embedded, find, gamePage } from "../../shell/assets/dom.js";
import { Socket } from "../../shell/assets/socket.js";
import { refresh } from "../../shell/assets/refresh.js";

let duel = embedded("duel-data");
// Someone who comes back here from their game is not sent to it again.
const awaitingCards = !duel.game || !document.referrer.includes(duel.game);

const socket = new Socket(`/ws/v1/duels/${duel.id}`, {
  onRefused: refresh,
  onMessage: (news) => {
    // The search was given up, in another tab or for want of a deal.
    if (news.type === "error") return location.replace(find("#all-duels").getAttribute("href") ?? "");
    if (news.type !== "duel") return;
    if (awaitingCards && news.duel.status === "playing") {
      socket.close();
      return location.replace(gamePage(news.duel.game)); // so that Back does not lead here
    }
    if (news.duel.status === "final" && duel.status !== "final") return location.reload();
    if (JSON.stringify(news.duel) !== JSON.stringify(duel)) refresh();
    duel = news.duel;
  },
});
