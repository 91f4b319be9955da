// Why a game in a tournament was stopped, if it was not by its own clock.

/** @import {Game} from "./types.js" */
import { Problem, get } from "../../shell/assets/api.js";
import { find } from "../../shell/assets/dom.js";
import { announce } from "./messages.js";
import { headResult } from "./result.js";

const GONE = "The tournament has been cancelled, or you are no longer in its club.";

/** @param {Game} game one that is over */
export async function explainStop({ contest, ending }) {
  if (!contest?.startsWith("tournaments/") || ending !== "expired") return;
  const onward = find("#result .choices a");
  try {
    const { status, me } = await get(`/${contest.split("/rounds/")[0]}`);
    if (["removed", "disqualified"].includes(me?.state)) {
      say("Game stopped", `The organiser has ${me.state} you: “${me.reason}”`);
    } else if (status !== "running") say(null, "The tournament has ended.");
    else return;
    onward.textContent = "Standings";
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    if (problem.code !== "not_found") return;
    say("Game stopped", GONE);
    onward.textContent = "Other events";
    onward.setAttribute("href", "/tournaments");
  }
}

/** @param {string | null} heading @param {string} words */
function say(heading, words) {
  headResult(heading);
  Object.assign(find("#place"), { textContent: words, hidden: false });
  announce(words);
}
