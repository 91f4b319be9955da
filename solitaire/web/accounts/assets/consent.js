// The page's policy lets no form lead to another site, so the way back to the app is taken here.

import { find } from "../../shell/assets/dom.js";

find("#consent").addEventListener("answered", (event) => {
  event.preventDefault();
  location.assign(/** @type {CustomEvent} */ (event).detail.location);
});
