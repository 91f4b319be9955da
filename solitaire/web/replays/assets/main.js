// The page of a finished game.

/** @import {Game, Shape} from "../../board/assets/types.js" */
/** @import {Analysis} from "./analysis.js" */
/** @import {Step} from "./steps.js" */
import { ensureSession, get, post, startGame } from "../../shell/assets/api.js";
import { offerAfterwards, offerWaysOn } from "../../board/assets/after-game.js";
import { Board } from "../../board/assets/board.js";
import { setFigures } from "../../board/assets/counters.js";
import { announce, onPress, tell } from "../../board/assets/messages.js";
import { scoreLine, share } from "../../board/assets/sharing.js";
import { narrate } from "../../board/assets/wording.js";
import { clockText, embedded, find, gamePage } from "../../shell/assets/dom.js";
import { findLastIndex } from "../../shell/assets/fallbacks.js";
import { whenDone } from "../../shell/assets/jobs.js";
import { gettext } from "../../shell/assets/language.js";
import { showAnalysis, showProgress, showVerdict } from "./analysis.js";
import { listMoves, markMove } from "./move-list.js";
import { phrase, withCards } from "./move-wording.js";
import { loadSteps, showStep, timesOf } from "./steps.js";
import { listStretches } from "./stretches.js";
import { Transport } from "./playback.js";
import { offerExports } from "./export.js";

/** @type {{game: Game, shape: Shape, analysed: boolean}} */
const { game, shape, analysed } = embedded("page");
const path = `/games/${game.id}`;
const board = new Board(find("#board"), shape);
/** @type {HTMLInputElement} */
const realTiming = find("#real-timing");
/** @type {HTMLInputElement} */
const hideUndone = find("#hide-undone");

const everyStep = await loadSteps(game.id).catch((problem) => {
  tell(gettext("%(problem)s Reload to try again.", { problem: problem.message }), { lasting: true });
  throw problem;
});
let steps = everyStep;
/** @type {Analysis | null} */
let analysis = null;
/** The solver's win from where the game was lost or given up, as a whole game. @type {Step[] | null} */
let better = null;
/** The solver's line that is on the board in place of the game, and the event at which they part.
 * @type {{id: string, seq: number} | null} */
let sideline = null;
let addressTimer = 0;

const transport = new Transport(draw, (ms) => {
  setFigures({ clock: clockText((realTiming.checked && !sideline ? ms : current().elapsed) / 1000) });
});

const current = () => steps[transport.index];

/** The step that shows an event, or the last before it. @param {number} seq */
const indexOf = (seq) => findLastIndex(steps, (step) => step.seq <= seq);

/** The game that the board shows: this one, or one of the solver's. */
const shownId = () => sideline?.id ?? game.id;

const linkedSeq = (address = location.href) => Number(new URL(address).hash.slice(1)) || 0;

/** @param {number} index */
function draw(index) {
  /** @type {(Step | undefined)[]} */
  const [before, step, next] = [steps[index - 1], steps[index], steps[index + 1]];
  if (!step) return;
  showStep(board, steps, index);
  markMove(index);
  setFigures({ moves: `${index}/${steps.length - 1}`, score: scoreLine({ ...game, score: step.score }) || null });
  find("#said").replaceChildren(...withCards(phrase(steps, index)));
  if (sideline) board.point(next?.move ?? null);
  else board.point(next && next.seq === analysis?.losing_seq ? (next.move ?? null) : null, "bad");
  if (analysis && !sideline) showVerdict(analysis, steps, index);
  if (before && !transport.playing)
    announce(narrate(before.piles, step.move ?? "undo", step.piles));
  // Browsers limit how often the address may change, and dragging the slider makes hundreds.
  clearTimeout(addressTimer);
  if (sideline) return;
  addressTimer = setTimeout(
    () => history.replaceState(null, "", step.seq ? `${path}#${step.seq}` : path),
    300,
  );
}

/** @param {number} seq the event to stay at */
function arrange(seq) {
  steps = hideUndone.checked ? everyStep.filter(({ undone }) => !undone) : everyStep;
  sideline = null;
  document.body.classList.remove("in-better");
  listMoves(steps, analysis?.losing_seq ?? null, analysis?.losing_kind ?? "losing");
  if (analysis) showAnalysis(analysis, game, steps, better);
  transport.load(timesOf(steps, realTiming.checked), indexOf(seq));
}

/**
 * Puts a line of the solver's on the board, where it parts from the game.
 * @param {{id: string, seq: number}} line
 * @param {Step[]} itsSteps
 * @param {number} shared how many of its moves come before that
 */
function showSideline(line, itsSteps, shared) {
  [sideline, steps] = [line, itsSteps];
  document.body.classList.add("in-better");
  listMoves(steps, shared + 1, "better");
  transport.pause();
  transport.load(timesOf(steps, false), shared);
  returnToBoard();
  announce(gettext("The better line. Step forward to play it through."));
}

/** The event before the losing move, or the last if no move lost the game. */
const turningSeq = () => (analysis?.losing_seq ? analysis.losing_seq - 1 : game.seq);

/** Puts the game on the board, with its next move in sight even if that was undone. @param {number} seq */
function showPlayed(seq) {
  hideUndone.checked &&= !everyStep.find((step) => step.seq > seq)?.undone;
  transport.pause();
  arrange(seq);
  returnToBoard();
}

/** On a phone, the buttons that change the board lie below it. */
function returnToBoard() {
  find("[data-step=forward]").focus({ preventScroll: true });
  find("#main").scrollTo(0, 0);
}

/** @param {Analysis} asked */
async function awaitAnalysis(asked) {
  const done = await whenDone(asked, () => get(`${path}/analysis`), showProgress).finally(() => {
    find("#analysing").hidden = true;
  });
  better = done.better_game ? await loadSteps(done.better_game) : null;
  analysis = done;
  listStretches(done.stretches ?? [], everyStep, {
    played({ from_seq }) {
      hideUndone.checked = false; // they count, and the stretch's numbers include them
      showPlayed(from_seq);
    },
    async shorter({ game: id, from_seq: seq }) {
      const [first, ...rest] = await loadSteps(id);
      showSideline({ id, seq }, [{ ...first, midway: seq > 0 }, ...rest], 0);
    },
  });
  arrange(current().seq);
  announce(find("#analysis p").textContent ?? "");
}

offerWaysOn(game);
arrange(linkedSeq());
board.root.setAttribute("aria-busy", "false");
if (new URLSearchParams(location.search).has("play")) transport.play();

find("#hide-undone-option").hidden = !everyStep.some(({ undone }) => undone);
hideUndone.onchange = realTiming.onchange = () => arrange(current().seq);
addEventListener("hashchange", ({ newURL }) => transport.go(indexOf(linkedSeq(newURL))));
find("#moves").addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  transport.go(indexOf(Number(link.hash.slice(1))));
});

offerAfterwards(() => game, shape);
offerExports(game.id, () => ({ id: shownId(), seq: current().seq }));
onPress("[data-action=link]", () =>
  share(`${location.origin}${gamePage(shownId())}#${current().seq}`, gettext("A link to this move is copied.")),
);
onPress("[data-action=branch]", () =>
  startGame(`/games/${shownId()}/branch`, { at: current().seq }),
);
onPress("[data-action=losing], [data-action=played]", () => showPlayed(sideline?.seq ?? turningSeq()));
onPress("#better", () => {
  if (!better || !analysis?.better_game) return;
  showSideline({ id: analysis.better_game, seq: turningSeq() }, better, analysis.better_from ?? 0);
});
onPress("#analyse", async () => {
  if (analysed) return awaitAnalysis(await get(`${path}/analysis`));
  await ensureSession();
  await awaitAnalysis(await post(`${path}/analysis`));
  find("#analysis").scrollIntoView({ block: "nearest" });
});
if (analysed) find("#analyse").click();
