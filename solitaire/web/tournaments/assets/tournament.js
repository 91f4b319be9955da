// A tournament's page, and its screen for a projector, follow its socket. Rulings may come after the end.

import { find } from "../../shell/assets/dom.js";
import { follow } from "../../shell/assets/follow-socket.js";

const { socket, projected } = find("#standings").dataset;
// There are few projectors, so they need not wait for long however many are playing.
if (socket) follow(socket, projected === undefined ? {} : { delay: () => 700 });
