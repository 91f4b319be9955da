// The page of a game in progress, for its player and for those who watch.

/** @import {Game, Piles, Shape} from "./types.js" */
import { embedded, find } from "../dom.js";
import { onKeys } from "../keys.js";
import { offerAfterwards } from "./afterwards.js";
import { Board } from "./board.js";
import { runClock, showFigures } from "./figures.js";
import { Hand } from "./hand.js";
import { askForHint, restoreHint } from "./hints.js";
import { listenToKeyboard } from "./keyboard.js";
import { LiveGame } from "./live.js";
import { announce, hush, onPress, tell } from "./messages.js";
import { isTurn, landing } from "./notation.js";
import { listenToPointer } from "./pointer.js";
import { showResult } from "./result.js";
import { followRace, summonGhost } from "./rivals.js";
import { narrate } from "./words.js";

/** @type {{game: Game, shape: Shape, mine: boolean, now: string, rival: string | null}} */
const page = embedded("page");
const { shape, mine } = page;

const board = new Board(find("#board"), shape, { playable: mine });
const live = new LiveGame(page.game, shape, {
  onChange: draw,
  onConfirm(before, moves) {
    const { game } = live;
    if (game.moves > before.moves) {
      // A `last_move` that was not legal just now means an undo, made in another window.
      const move = moves[0] ?? before.legal.find((legal) => legal === game.last_move) ?? "undo";
      previous = before.piles;
      if (game.moves === before.moves + 1) announce(narrate(before.piles, move, game.piles));
      if (game.stuck) announce("No moves left.");
      else if (mustDeal(game)) announce(`You may ${game.legal.find(isTurn)} now.`);
    }
  },
  onRefusal(problem) {
    tell(problem.message);
    board.point(problem.body.open_move ?? null);
  },
  onStatus: (online) => (find("#offline").hidden = online),
});
const hand = new Hand(board, live);

/** @type {Piles | undefined} */
let previous;
let drawnMoves = -1;
/** @type {((game: Game, seconds: number) => void) | undefined} */
let showGhost;

/** Some variants deal only when no move is left, which is easy to miss. @param {Game} game */
const mustDeal = (game) => shape.deals_last && game.legal.some(isTurn);

function draw() {
  const { game, shown } = live;
  const active = game.status === "active";
  if (drawnMoves !== game.moves + shown.length) {
    drawnMoves = game.moves + shown.length;
    board.point(null);
    hush();
  }
  board.show(live.piles);
  const last = shown.length
    ? landing(shown.at(-1), game.piles, board.piles)
    : landing(game.last_move, previous, board.piles);
  board.mark("last", last);
  board.root.setAttribute("aria-busy", String(live.busy));
  board.root.classList.toggle("may-deal", game.legal.some(isTurn));
  board.root.classList.toggle("must-deal", mustDeal(game));
  showFigures(game, shown.length);
  find("#stuck").hidden = !(active && game.stuck && live.legal);
  if (mine) drawControls(game, active);
  if (!active) showResult(board, game);
}

/** @param {Game} game @param {boolean} active */
function drawControls(game, active) {
  if (active) hand.refresh();
  else hand.letGo();
  find("#finish").hidden = !(active && game.finish && live.legal);
  for (const button of document.querySelectorAll(".controls [data-action]")) {
    const waiting = button.matches("[data-action=undo]") && !game.can_undo && !live.shown.length;
    button.setAttribute("aria-disabled", String(!active || waiting));
  }
}

function takeControl() {
  /** @type {HTMLDialogElement} */
  const confirmation = find("#resign");
  const press = (/** @type {string} */ action) => () =>
    /** @type {HTMLElement | null} */ (document.querySelector(`[data-action=${action}]`))?.click();

  listenToPointer(hand);
  listenToKeyboard(hand);
  onPress("[data-action=undo]", () => {
    hand.letGo();
    live.play("undo");
  });
  onPress("[data-action=hint]", () => askForHint(board, live));
  onPress("[data-action=finish]", () => live.finish());
  onPress("[data-action=resign]", () => confirmation.showModal());
  onPress("#resign [value=resign]", () => live.play("resign"));
  onKeys({ u: press("undo"), z: press("undo"), h: press("hint"), a: press("finish") });
  addEventListener("beforeunload", (event) => live.shown.length && event.preventDefault());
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
if (page.game.rival && page.rival) {
  summonGhost(page.game.rival, page.rival, shape.pack).then(
    (ghost) => (showGhost = ghost),
    (problem) => tell(problem.message),
  );
}
