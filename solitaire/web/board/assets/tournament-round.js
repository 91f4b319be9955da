// Why a game in a tournament was stopped, if it was not by its own clock.

/** @import {Game} from "./types.js" */
import { Problem, get } from "../../shell/assets/api.js";
import { find } from "../../shell/assets/dom.js";
import { gettext } from "../../shell/assets/language.js";
import { announce } from "./messages.js";
import { headResult } from "./result.js";

const GONE = gettext("The tournament has been cancelled, or you are no longer in its club.");

/** @param {Game} game one that is over */
export async function explainStop({ contest, ending }) {
  if (!contest?.startsWith("tournaments/") || ending !== "expired") return;
  const onward = find("#result .choices a");
  try {
    const { status, me } = await get(`/${contest.split("/rounds/")[0]}`);
    if (me?.state === "removed") {
      say(gettext("Game stopped"), gettext("The organiser has removed you: “%(reason)s”", { reason: me.reason }));
    } else if (me?.state === "disqualified") {
      say(gettext("Game stopped"), gettext("The organiser has disqualified you: “%(reason)s”", { reason: me.reason }));
    } else if (status !== "running") say(null, gettext("The tournament has ended."));
    else return;
    onward.textContent = gettext("Standings");
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    if (problem.code !== "not_found") return;
    say(gettext("Game stopped"), GONE);
    onward.textContent = gettext("Other events");
    onward.setAttribute("href", "/tournaments");
  }
}

/** @param {string | null} heading @param {string} words */
function say(heading, words) {
  headResult(heading);
  Object.assign(find("#place"), { textContent: words, hidden: false });
  announce(words);
}
