// A daily's page: its board follows the socket, and its commitment is noted.

import "./seed-check.js";
import { followTheBoard } from "./live-board.js";

followTheBoard();
