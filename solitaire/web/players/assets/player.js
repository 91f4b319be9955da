// The list shows dates in this browser's time zone, so a search goes by the same days.

import { find } from "../../shell/assets/dom.js";

find("#zone").setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone);
