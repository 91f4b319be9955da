// The solver's view of a finished game: along the timeline, and in words.

/** @import {Game} from "../../board/assets/types.js" */
/** @import {Chance} from "./chances.js" */
/** @import {Step} from "./steps.js" */
/** @import {Stretch} from "./stretches.js" */
import { offerWaysOn } from "../../board/assets/after-game.js";
import { find } from "../../shell/assets/dom.js";
import { gettext, ngettext, pgettext } from "../../shell/assets/language.js";
import { plotChances, showChance } from "./chances.js";
import { describeMove, phrase, withCards } from "./move-wording.js";

/**
 * @typedef {object} Analysis
 * @property {"pending" | "done"} status
 * @property {("winnable" | "unwinnable" | "unknown")[]} verdicts by seq
 * @property {number | null} losing_seq
 * @property {string | null} better_game
 * @property {number | null} better_from
 * @property {number | null} par
 * @property {number} progress
 * @property {"mistake" | "unlucky" | "unclear" | null} losing_kind
 * @property {Judgement[] | null} judgements
 * @property {Chance[] | null} chances
 * @property {Stretch[] | null} stretches
 */

/**
 * @typedef {object} Judgement
 * @property {number} seq
 * @property {string} kind
 * @property {number} samples
 * @property {number} won
 * @property {string[] | null} better
 * @property {number | null} better_won
 */

const VERDICTS = { winnable: pgettext("position", "Winnable"), unwinnable: pgettext("position", "Lost"), unknown: pgettext("position", "Unknown") };
const QUOTED_MOVES = 3;

/**
 * @param {Analysis} analysis
 * @param {Game} game
 * @param {Step[]} steps
 * @param {Step[] | null} better
 */
export function showAnalysis(analysis, game, steps, better) {
  const { verdicts, losing_seq, better_from } = analysis;
  const edge = (/** @type {number} */ index) =>
    `${((index - 0.5) / (steps.length - 1 || 1)) * 100}%`;
  const bands = steps.flatMap(({ seq }, index) => {
    const [verdict, before] = [verdicts[seq], verdicts[steps[index - 1]?.seq]];
    if (verdict === before) return [];
    return [
      ...(before ? [`var(--${before}) ${edge(index)}`] : []),
      `var(--${verdict}) ${edge(index)}`,
    ];
  });
  find("#scrubber").style.setProperty(
    "--verdicts",
    `linear-gradient(90deg, ${bands}, ${bands.at(-1)})`,
  );

  if (analysis.chances?.length) plotChances(analysis.chances, steps);

  find("#analyse").hidden = true;
  find("#analysis").hidden = false;
  const sentences = [
    summary(analysis, game, steps),
    blame(analysis, steps),
    better && opening(better, better_from ?? 0, losing_seq !== null),
  ];
  find("#analysis p").replaceChildren(...withCards(sentences.filter(Boolean).join(" ")));
  find("[data-action=losing]").hidden = losing_seq === null;
  find("#better").hidden = !better;
  const [first, last] = [verdicts[0], verdicts.at(-1)];
  offerWaysOn(game, {
    mayWin: last !== "unwinnable",
    mayHaveErred: first !== "unwinnable" && last !== "winnable",
  });
  if (losing_seq !== null) {
    const label = analysis.losing_kind === "mistake" ? gettext("Retry my mistake") : gettext("Retry that move");
    document.querySelector("[data-action=retry] span")?.replaceChildren(label);
  }
}

/** Until the solver has begun, the bar shows no amount. @param {Analysis} analysis */
export function showProgress({ progress }) {
  const bar = find("#analysing");
  bar.hidden = false;
  if (progress) bar.setAttribute("value", String(progress));
}

/** Whether the losing move was the player's fault. @param {Analysis} analysis @param {Step[]} steps */
function blame({ judgements, losing_seq }, steps) {
  const judged = judgements?.find(({ seq }) => seq === losing_seq);
  const before = steps[steps.findIndex(({ seq }) => seq === losing_seq) - 1];
  if (!judged || !before) return null;
  const { kind, samples, won, better, better_won } = judged;
  if (kind === "unclear") return gettext("The solver could not tell whether the cards seen gave any warning.");
  if (samples === 1) return gettext("That was a mistake: no card was left unseen.");
  const record = ngettext(
    "Of %(count)s winnable deal that agrees with the cards seen, that move wins %(won)s.",
    "Of %(count)s winnable deals that agree with the cards seen, that move wins %(won)s.",
    samples,
    { won },
  );
  if (!better) return [gettext("That was unlucky."), record, gettext("No other move was clearly better.")].join(" ");
  const rival = ngettext(
    "Another way wins %(count)s deal, and begins with this move: %(move)s.",
    "Another way wins %(count)s deals, and begins with this move: %(move)s.",
    better_won ?? 0,
    { move: describeMove(before.piles, better[0]) },
  );
  return [gettext("That was a mistake."), record, rival].join(" ");
}

/**
 * How the better line begins.
 * @param {Step[]} line
 * @param {number} shared moves before it
 * @param {boolean} instead of a losing move
 */
function opening(line, shared, instead) {
  const moves = line.slice(shared + 1, shared + 1 + QUOTED_MOVES).map(({ seq }) => phrase(line, seq));
  const rest = line.length - 1 - shared - moves.length;
  const quoted = { moves: moves.join(", ") };
  const start = instead ? gettext("This wins instead: %(moves)s.", quoted) : gettext("This wins from there: %(moves)s.", quoted);
  return rest ? [start, ngettext("%(count)s more move follows.", "%(count)s more moves follow.", rest)].join(" ") : start;
}

/** @param {Analysis} analysis @param {Step[]} steps @param {number} index */
export function showVerdict({ verdicts, chances }, steps, index) {
  const { seq } = steps[index];
  if (chances?.length) showChance(chances, steps, index, verdicts[seq]);
  const badge = find("#verdict");
  badge.hidden = false;
  badge.dataset.verdict = verdicts[seq];
  badge.textContent = VERDICTS[verdicts[seq]];
}

/** @param {Analysis} analysis @param {Game} game @param {Step[]} steps */
function summary({ verdicts, losing_seq, par, stretches }, game, steps) {
  if (game.status === "won") {
    const won = ngettext("Won in %(count)s move.", "Won in %(count)s moves.", game.moves);
    if (par && par < game.moves) return [won, ngettext("The solver needs %(count)s move.", "The solver needs %(count)s moves.", par)].join(" ");
    return stretches?.length ? won : gettext("The solver found no shorter win.");
  }
  const losing = steps.findIndex(({ seq }) => seq === losing_seq);
  if (losing > 0) return gettext("Move %(number)s lost a game that could be won: %(move)s.", { number: losing, move: phrase(steps, losing) });
  if (losing_seq !== null) return gettext("The move that lost the game was undone.");
  if (verdicts[0] === "unwinnable") return gettext("This deal could never be won.");
  if (verdicts.at(-1) === "winnable") return gettext("The game could still be won when it ended.");
  return gettext("The solver could not tell where this game was lost.");
}
