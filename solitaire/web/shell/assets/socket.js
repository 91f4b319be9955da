// A websocket that reconnects by itself, and notices a connection that died without closing.

import { Problem } from "./api.js";
import { LANGUAGE } from "./language.js";

const PING_MS = 15_000;
const ANSWER_MS = 8_000;
const LONGEST_WAIT_MS = 8_000;

/**
 * @typedef {object} Listeners
 * @property {(message: any) => void} onMessage a push; answers go to whoever asked
 * @property {(online: boolean) => void} [onStatus]
 * @property {(status: number) => void} [onRefused] for good, with an HTTP status such as 403
 */

export class Socket {
  #url;
  #listeners;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, {resolve: (answer: any) => void, reject: (problem: Problem) => void}>} */
  #asked = new Map();
  #lastId = 0;
  #failures = 0;
  #timer = 0;
  #closed = false;

  /** @param {string} path such as "/ws/v1/me" @param {Listeners} listeners */
  constructor(path, listeners) {
    this.#url = new URL(location.origin.replace("http", "ws") + path);
    this.#url.searchParams.set("language", LANGUAGE);
    if (document.querySelector("#bell")) this.#url.searchParams.set("also", "inbox");
    this.#listeners = listeners;
    addEventListener("online", () => this.#check());
    addEventListener("offline", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    this.#connect();
  }

  get open() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /**
   * Resolves with the server's answer, or rejects with a Problem.
   * @param {object} message
   * @returns {Promise<any>}
   */
  ask(message) {
    return new Promise((resolve, reject) => {
      if (!this.open) return reject(Problem.offline());
      const id = ++this.#lastId;
      this.#asked.set(id, { resolve, reject });
      this.#socket?.send(JSON.stringify({ ...message, id }));
      setTimeout(() => this.#asked.has(id) && this.#reconnect(), ANSWER_MS);
    });
  }

  close() {
    this.#closed = true;
    this.#drop();
  }

  #connect() {
    const socket = (this.#socket = new WebSocket(this.#url));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onopen = () => {
      this.#listeners.onStatus?.(true);
      this.#after(PING_MS, () => this.#check());
    };
    socket.onclose = ({ code }) => {
      const status = code - 4000;
      if (status < 400 || status >= 500 || status === 429) return this.#reconnect();
      this.close();
      this.#listeners.onRefused?.(status);
    };
  }

  /** @param {any} message */
  #receive(message) {
    this.#failures = 0;
    this.#after(PING_MS, () => this.#check());
    if (message.type === "inbox") {
      const subject = this.#url.pathname.replace(/^\/ws\/\w+/, "");
      document.dispatchEvent(new CustomEvent("inbox", { detail: { inbox: message.inbox, subject } }));
      return;
    }
    const asker = this.#asked.get(message.reply_to);
    this.#asked.delete(message.reply_to);
    if (!asker) this.#listeners.onMessage(message);
    else if (message.type === "error") asker.reject(new Problem(message));
    else asker.resolve(message);
  }

  /** Any answer to a ping shows that the socket is alive. With no answer, `ask` reconnects. */
  #check() {
    if (this.open) this.ask({ type: "ping" }).catch(() => {});
    else if (!this.#socket && !this.#closed) this.#after(0, () => this.#connect());
  }

  #reconnect() {
    this.#drop();
    this.#listeners.onStatus?.(false);
    // The jitter keeps browsers from all reconnecting at once after a restart.
    const wait = Math.min(400 * 2 ** this.#failures++, LONGEST_WAIT_MS);
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#connect());
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
    for (const { reject } of this.#asked.values()) reject(Problem.offline());
    this.#asked.clear();
  }

  /** @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
