// A duel's page follows its socket, and goes to the board when the cards are dealt.

import { embedded, gamePage } from "../dom.js";
import { Socket } from "../socket.js";
import { refresh } from "./live.js";

let duel = embedded("duel-data");
// Someone who comes back here from their game is not sent to it again.
const awaitingCards = duel.status === "seeking";

const socket = new Socket(`/ws/v1/duels/${duel.id}`, {
  onRefused: refresh,
  onMessage: (news) => {
    if (news.type !== "duel") return;
    if (awaitingCards && news.duel.status === "playing") {
      socket.close();
      return location.assign(gamePage(news.duel.game));
    }
    if (news.duel.status === "final" && duel.status !== "final") return location.reload();
    if (JSON.stringify(news.duel) !== JSON.stringify(duel)) refresh();
    duel = news.duel;
  },
});
