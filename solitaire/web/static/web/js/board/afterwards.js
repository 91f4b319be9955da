// What a finished game offers, on the board as it ends and on its replay.

/** @import {Game, Shape} from "./types.js" */
import { get, post, startGame } from "../api.js";
import { chosenDifficulty, find } from "../dom.js";
import { whenDone } from "../jobs.js";
import { onPress, tell } from "./messages.js";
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
  onPress("[data-action=new]", () =>
    startGame("/games", { variant: current().variant, difficulty: chosenDifficulty() }),
  );
  onPress("[data-action=retry]", (button) => retry(current(), button));
}

/** Goes to the puzzle of the move that lost a game. @param {Game} game @param {HTMLElement} button */
async function retry(game, button) {
  const [path, label] = [`/games/${game.id}/retry`, find("span", button)];
  const words = label.textContent;
  const show = (/** @type {{progress: number}} */ { progress }) => {
    label.textContent = `Looking… ${Math.round(progress * 100)}%`;
  };
  try {
    const { puzzle, detail } = await whenDone(await post(path), () => get(path), show);
    if (puzzle) location.assign(String(button.dataset.puzzlePage).replace("{id}", puzzle));
    else tell(detail);
  } finally {
    label.textContent = words;
  }
}
