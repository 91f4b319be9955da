// What a finished game offers, on the board as it ends and on its replay.

/** @import {Game, Shape} from "./types.js" */
import { startGame } from "../api.js";
import { onPress } from "./messages.js";
import { challengeLink, share, shareResult } from "./sharing.js";

/** @param {() => Game} current @param {Shape} shape */
export function offerAfterwards(current, shape) {
  onPress("[data-action=share]", () => shareResult(current(), shape));
  onPress("[data-action=challenge]", () =>
    share(
      challengeLink(current()),
      "The link is copied. Whoever opens it plays this deal against you.",
    ),
  );
  onPress("[data-action=practise]", () => startGame(`/${current().contest}/practice`));
  onPress("[data-action=new]", () => startGame("/games", { variant: current().variant }));
}
