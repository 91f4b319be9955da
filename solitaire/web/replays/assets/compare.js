// Two games of one deal, side by side on one clock.

/** @import {Shape} from "../../board/assets/types.js" */
import { Board } from "../../board/assets/board.js";
import { setFigures } from "../../board/assets/counters.js";
import { tell } from "../../board/assets/messages.js";
import { clearedText } from "../../board/assets/wording.js";
import { clockText, embedded, find } from "../../shell/assets/dom.js";
import { findLastIndex } from "../../shell/assets/fallbacks.js";
import { gettext } from "../../shell/assets/language.js";
import { loadSteps, showStep, timesOf } from "./steps.js";
import { Transport } from "./playback.js";

/** @type {{ids: string[], shape: Shape}} */
const { ids, shape } = embedded("page");
/** @type {HTMLInputElement} */
const realTiming = find("#real-timing");

const sides = await Promise.all(
  ids.map(async (id, place) => {
    const root = find(`#side-${place + 1}`);
    const board = new Board(find(".board", root), shape);
    return { root, board, steps: await loadSteps(id), times: [0] };
  }),
).catch((problem) => {
  tell(gettext("%(problem)s Reload to try again.", { problem: problem.message }), { lasting: true });
  throw problem;
});

/** Every moment at which either board changes. */
let moments = [0];

const transport = new Transport(draw, (ms) => {
  setFigures({ clock: realTiming.checked ? clockText(ms / 1000) : gettext("Move %(number)s", { number: transport.index }) });
});

/** @param {number} moment */
function draw(moment) {
  for (const { root, board, steps, times } of sides) {
    const index = findLastIndex(times, (time) => time <= moments[moment]);
    const { moves, cleared } = steps[index];
    showStep(board, steps, index);
    setFigures({ moves, cleared: clearedText(cleared) }, root);
    board.root.setAttribute("aria-busy", "false");
  }
}

function arrange() {
  const [first] = sides;
  const step = findLastIndex(first.times, (time) => time <= moments[transport.index]);
  for (const side of sides) side.times = timesOf(side.steps, realTiming.checked);
  moments = [...new Set(sides.flatMap(({ times }) => times))].sort((a, b) => a - b);
  transport.load(moments, moments.indexOf(first.times[step]));
}

realTiming.onchange = arrange;
arrange();
