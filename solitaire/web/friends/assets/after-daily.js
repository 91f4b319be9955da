// Friends may have finished during the game, so their results are fetched again as its own appears.

import { find } from "../../shell/assets/dom.js";

const friends = find("#friends");

new MutationObserver(async (_, observer) => {
  observer.disconnect();
  const response = await fetch(String(friends.dataset.source)).catch(() => null);
  if (response?.ok) friends.innerHTML = await response.text();
}).observe(find("#result"), { attributeFilter: ["hidden"] });
