// The page of a game in progress, for its player and for those who watch.

/** @import {Game, Piles, Shape} from "./types.js" */
import { embedded, find } from "../../shell/assets/dom.js";
import { gettext, ngettext, sentence } from "../../shell/assets/language.js";
import { offerAfterwards } from "./after-game.js";
import { Board } from "./board.js";
import { drawControls, listenToControls } from "./controls.js";
import { followDuel } from "./duel.js";
import { runClock, showFigures } from "./counters.js";
import { Hand } from "./held-cards.js";
import { restoreHint } from "./hints.js";
import { sendSafeCardsHome } from "./safe-moves.js";
import { listenToKeyboard } from "./keyboard.js";
import { LiveGame } from "./live-game.js";
import { announce, hush, tell } from "./messages.js";
import { foundations, isTurn, landing } from "./notation.js";
import { followPauses } from "./pausing.js";
import { listenToPointer } from "./pointer.js";
import { drawPrompts, spokenPrompt } from "./prompts.js";
import { followRace } from "./race.js";
import { showResult } from "./result.js";
import { summonGhost } from "./rivals.js";
import { explainStop } from "./tournament-round.js";
import { sound } from "./sounds.js";
import { dealsQuickly } from "./ways.js";
import { narrate, refusalText, shortRank } from "./wording.js";

/** @type {{game: Game, shape: Shape, mine: boolean, now: string, rival: string | null}} */
const page = embedded("page");
const { shape, mine } = page;

const board = new Board(find("#board"), shape, { playable: mine });
const live = new LiveGame(page.game, {
  onChange: draw,
  onConfirm: (before, moves) => live.game.moves > before.moves && sayWhatChanged(before, moves),
  onRefusal(problem) {
    tell(refusalText(problem));
    sound("refusal");
    board.point(problem.body.open_move ?? null);
  },
  onStatus: (online) => (find("#offline").hidden = online),
});
const hand = new Hand(board, live);
const lookForSafeCards = mine ? sendSafeCardsHome(live) : null;
const drawPause = followPauses(live, mine);

/** @type {Piles | undefined} */
let previous;
let drawnMoves = -1;
/** @type {((game: Game, seconds: number) => void) | undefined} */
let showGhost;

/** @param {Piles} piles */
const cardsHome = (piles) => foundations(piles).flatMap((name) => piles[name]).length;

/** @param {Game} before @param {string[]} moves those that this page made */
function sayWhatChanged(before, moves) {
  const { game } = live;
  const made = game.moves - before.moves;
  // A `last_move` that was not legal just now means an undo, made in another window.
  const move = moves[0] ?? before.legal.find((legal) => legal === game.last_move) ?? "undo";
  const several = moves[0] === "undo" ? ngettext("%(count)s undo", "%(count)s undos", made) : ngettext("%(count)s move", "%(count)s moves", made);
  const story = made === 1 ? narrate(before.piles, move, game.piles) : sentence(several);
  previous = before.piles;
  announce(`${story} ${spokenPrompt(before, game)}`.trim());
  if (game.base_rank && !before.base_rank) {
    tell(gettext("The base rank is %(rank)s: every foundation builds up from it.", { rank: shortRank(game.base_rank) }));
  }
}

function draw() {
  const { game, shown, piles } = live;
  const active = game.status === "active";
  if (drawnMoves !== game.moves + shown.length) {
    if (game.moves + shown.length > drawnMoves) {
      const dealt = isTurn(shown.at(-1) ?? game.last_move ?? "") && dealsQuickly;
      sound(!dealt && cardsHome(piles) > cardsHome(board.piles) ? "home" : "move");
    }
    drawnMoves = game.moves + shown.length;
    board.point(null);
    hush();
  }
  board.show(piles);
  const last = shown.length
    ? landing(shown.at(-1), game.piles, board.piles)
    : landing(game.last_move, previous, board.piles);
  board.mark("last", last);
  board.root.setAttribute("aria-busy", String(live.busy));
  showFigures(game, shown.length);
  drawPrompts(board.root, live);
  drawControls(live);
  drawPause();
  if (active) hand.refresh();
  else hand.letGo();
  lookForSafeCards?.();
  if (game.status === "won") sound("win");
  if (!active) showResult(board, game);
  if (!active && mine) explainStop(game);
}

function takeControl() {
  listenToPointer(hand);
  listenToKeyboard(hand);
  listenToControls(hand, live);
  addEventListener("beforeunload", (event) => live.shown.length && event.preventDefault());
  live.resume();
  restoreHint(board, live).catch((problem) => tell(problem.message));
}

draw();
if (mine) takeControl();
offerAfterwards(() => live.game, shape);
runClock(
  page.now,
  () => live.game,
  (seconds) => showGhost?.(live.game, seconds),
);
if (page.game.kind === "race") followRace(page.game, shape.pack);
if (page.game.contest?.startsWith("duels/")) followDuel(page.game, shape.pack);
if (page.game.rival && page.rival) {
  summonGhost(page.game.rival, page.rival, shape.pack).then(
    (ghost) => (showGhost = ghost),
    (problem) => tell(problem.message),
  );
}
