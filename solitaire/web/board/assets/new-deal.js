// Leaving a game for a new deal, or for the same deal again.

/** @import {LiveGame} from "./live-game.js" */
import { post, startGame } from "../../shell/assets/api.js";
import { chosenDifficulty, gamePage } from "../../shell/assets/dom.js";
import { gettext } from "../../shell/assets/language.js";
import { tell } from "./messages.js";

/** @param {LiveGame} live */
export function newDeal(live) {
  const { variant, undo } = live.game;
  return leaveFor(live, "/games", { variant, undo, difficulty: chosenDifficulty() });
}

/** @param {LiveGame} live */
export async function restart(live) {
  const { id, kind, contest } = live.game;
  // A daily gives out its own practice games, which stay sealed for as long as it is.
  if (contest && kind === "practice") return leaveFor(live, `/${contest}/practice`);
  await dealing(live);
  await startGame(`/games/${id}/restart`);
}

/**
 * The next game comes first, so that a refusal leaves this one as it was.
 * @param {LiveGame} live
 * @param {string} path
 * @param {object} [body]
 */
async function leaveFor(live, path, body) {
  await dealing(live);
  const next = await post(path, body);
  live.play("resign");
  await live.settled();
  location.assign(gamePage(next.id));
}

/** @param {LiveGame} live */
function dealing(live) {
  tell(gettext("Dealing…"), { lasting: true });
  return live.settled();
}
