// The connection to the server for one game: a socket, or plain requests while there is none.

/** @import {Game} from "./types.js" */
import { Problem, post } from "../../shell/assets/api.js";
import { Socket } from "../../shell/assets/socket.js";

const LONGEST_WAIT_MS = 5_000;

export class Connection {
  #path;
  #socket;
  #onStatus;
  #wake = () => {};

  /**
   * @param {string} id
   * @param {(game: Game) => void} onPush
   * @param {(online: boolean) => void} onStatus
   */
  constructor(id, onPush, onStatus) {
    this.#path = `/games/${id}`;
    this.#onStatus = onStatus;
    this.#socket = new Socket(`/ws/v1${this.#path}`, {
      onMessage: (message) => message.type === "state" && onPush(message.game),
      onStatus: (online) => {
        onStatus(online);
        if (online) this.#wake();
      },
    });
  }

  /**
   * Sends until the server answers. That is safe, because it recognises a retry by its `seq`.
   * @param {number} seq
   * @param {string[]} moves
   * @returns {Promise<Game>}
   */
  async send(seq, moves) {
    for (let wait = 250; ; wait = Math.min(wait * 2, LONGEST_WAIT_MS)) {
      try {
        const game = this.#socket.open
          ? (await this.#socket.ask({ seq, moves })).game
          : await post(`${this.#path}/moves`, { seq, moves });
        this.#onStatus(true);
        return game;
      } catch (problem) {
        if (!(problem instanceof Problem && problem.passing)) throw problem;
        this.#onStatus(false);
      }
      await new Promise((resolve) => {
        this.#wake = () => resolve(null);
        setTimeout(resolve, wait);
      });
    }
  }

  close() {
    this.#socket.close();
  }
}
