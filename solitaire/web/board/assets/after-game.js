// What a finished game offers, on the board as it ends and on its replay.

/** @import {Game, Shape} from "./types.js" */
import { get, post, startGame } from "../../shell/assets/api.js";
import { chosenDifficulty, find } from "../../shell/assets/dom.js";
import { whenDone } from "../../shell/assets/jobs.js";
import { gettext, percent } from "../../shell/assets/language.js";
import { onPress, tell } from "./messages.js";
import { challengeLink, share, shareResult } from "./sharing.js";

/** @param {() => Game} current @param {Shape} shape */
export function offerAfterwards(current, shape) {
  onPress("[data-action=share]", () => shareResult(current(), shape));
  onPress("[data-action=challenge]", () =>
    share(
      challengeLink(current()),
      gettext("The link is copied. Whoever opens it plays this deal against you."),
    ),
  );
  onPress("[data-action=practise]", () => startGame(`/${current().contest}/practice`));
  onPress("[data-action=new]", () =>
    startGame("/games", { variant: current().variant, difficulty: chosenDifficulty() }),
  );
  onPress("[data-action=retry]", (button) => retry(current(), button));
  onPress("[data-action=play-on]", () =>
    startGame(`/games/${current().id}/branch`, { at: current().seq }),
  );
}

/**
 * Shows the buttons that suit how a game was lost.
 * @param {Game} game
 * @param {{mayWin?: boolean, mayHaveErred?: boolean}} known what an analysis has ruled out
 */
export function offerWaysOn(game, { mayWin = true, mayHaveErred = true } = {}) {
  const offered = {
    retry: mayHaveErred && game.status === "lost" && game.moves > 0,
    "play-on": mayWin && game.ending === "resigned" && !game.dead,
  };
  for (const [action, shown] of Object.entries(offered)) {
    document.querySelector(`[data-action=${action}]`)?.toggleAttribute("hidden", !shown);
  }
}

/** Goes to the puzzle of the move that lost a game. @param {Game} game @param {HTMLElement} button */
async function retry(game, button) {
  const [path, label] = [`/games/${game.id}/retry`, find("span", button)];
  const words = label.textContent;
  const show = (/** @type {{progress: number}} */ { progress }) => {
    label.textContent = gettext("Looking… %(percent)s", { percent: percent(progress) });
  };
  try {
    const { puzzle, detail } = await whenDone(await post(path), () => get(path), show);
    if (puzzle) location.assign(String(button.dataset.puzzlePage).replace("{id}", puzzle));
    else tell(detail, { lasting: true });
  } finally {
    label.textContent = words;
  }
}
