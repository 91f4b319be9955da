// A replay in another site's frame. It can only be watched.

/** @import {Shape} from "../../board/assets/types.js" */
import { Board } from "../../board/assets/board.js";
import { announce, tell } from "../../board/assets/messages.js";
import { narrate } from "../../board/assets/wording.js";
import { embedded, find } from "../../shell/assets/dom.js";
import { findLastIndex } from "../../shell/assets/fallbacks.js";
import { loadSteps, showStep, timesOf } from "../../replays/assets/steps.js";
import { Transport } from "../../replays/assets/playback.js";

/** @type {{id: string, shape: Shape}} */
const { id, shape } = embedded("page");
const board = new Board(find("#board"), shape);

const steps = await loadSteps(id, { anonymous: true }).catch((problem) => {
  tell(problem.message, { lasting: true });
  throw problem;
});

const transport = new Transport(draw);

/** @param {number} index */
function draw(index) {
  showStep(board, steps, index);
  const { move, piles } = steps[index];
  if (index && !transport.playing) announce(narrate(steps[index - 1].piles, move ?? "undo", piles));
}

const linkedSeq = Math.max(0, Number(location.hash.slice(1)) || 0);
transport.load(timesOf(steps, false), findLastIndex(steps, ({ seq }) => seq <= linkedSeq));
board.root.setAttribute("aria-busy", "false");
