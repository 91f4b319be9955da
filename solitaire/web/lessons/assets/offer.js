// Offers the lesson over a player's first game. Starting to play is a way to skip it.

import { find } from "../../shell/assets/dom.js";
import { isKnown, markKnown } from "./seen-lessons.js";

const offer = find("#first-game");
const variant = String(offer.dataset.variant);

function skip() {
  offer.hidden = true;
  markKnown(variant);
}

offer.hidden = isKnown(variant);
find("button", offer).addEventListener("click", skip);
for (const type of ["pointerdown", "keyup"]) {
  find("#board").addEventListener(type, (event) => {
    if (!(event instanceof KeyboardEvent && ["Tab", "Shift"].includes(event.key))) skip();
  });
}
