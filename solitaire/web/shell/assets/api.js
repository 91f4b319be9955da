// The public API, as a browser calls it: with the session cookie and its CSRF token.

import { gamePage } from "./dom.js";
import { timeout } from "./fallbacks.js";
import { gettext, LANGUAGE } from "./language.js";

const ROOT = "/api/v1";
const TIMEOUT_MS = 15_000;
const UPLOAD_TIMEOUT_MS = 120_000; // a game's file of 1 MiB, on a slow connection

/** A few refusals are worded for a program's author. @param {Record<string, any>} body */
function inPlainWords({ reason, detail, fields }) {
  if (reason === "no_credentials") return gettext("You are no longer signed in. Sign in again, or reload the page.");
  if (reason === "csrf") return gettext("This page is out of date, or cookies are off. Reload it and try again.");
  // `fields` says the same as `detail`, without the fields' names.
  return Object.values(fields ?? {}).join(" ") || detail;
}

/** A refusal. Its `message` is fit to show to a player. Status 0 means that nobody answered. */
export class Problem extends Error {
  /** @param {{status: number, code: string, detail: string} & Record<string, any>} body */
  constructor(body) {
    super(inPlainWords(body));
    this.status = body.status;
    this.code = body.code;
    this.body = body;
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }

  static offline() {
    return new Problem({ status: 0, code: "offline", detail: gettext("The server cannot be reached.") });
  }
}

/**
 * Resolves with the answer's JSON, or rejects with a Problem.
 * @param {string} method
 * @param {string} url such as "/api/v1/games"
 * @param {object} [body]
 * @param {{anonymous?: boolean, keepalive?: boolean}} [options] an embed neither sends nor reads a
 *   cookie; a request that is kept alive outlasts its page
 * @returns {Promise<any>}
 */
export async function request(method, url, body, { anonymous = false, keepalive = false } = {}) {
  let response, text;
  try {
    response = await fetch(url, {
      method,
      keepalive,
      credentials: anonymous ? "omit" : "same-origin",
      // A sandboxed embed is on another origin, from which our header would be refused.
      headers: { "Accept-Language": LANGUAGE, ...(anonymous ? {} : ownHeaders(body)) },
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      signal: timeout(body instanceof Blob ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS),
    });
    text = await response.text();
  } catch {
    throw Problem.offline();
  }
  const { ok, status, headers } = response;
  const answer = text && headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : null;
  if (ok) return answer;
  // The defaults are for an error from a proxy, which has no problem+json body.
  throw new Problem({
    status,
    code: "unavailable",
    detail: gettext("The server answered %(status)s.", { status }),
    ...answer,
  });
}

/**
 * `Shown-Player` has the server refuse to act as anyone else, should another tab change the account.
 * A name typed in a form counts as shown, so that a sign-in whose answer was lost can be sent again.
 * @param {any} body
 */
function ownHeaders(body) {
  const names = [document.body.dataset.player ?? "-", String(body?.username ?? "").slice(0, 100)];
  return {
    "Content-Type": "application/json",
    "X-CSRFToken": csrfToken(),
    "Shown-Player": names.map(encodeURIComponent).join(" "),
  };
}

/** @param {string} path such as "/games" @param {{anonymous?: boolean}} [options] */
export const get = (path, options) => request("GET", ROOT + path, undefined, options);

/** @param {string} path @param {object} [body] @param {{keepalive?: boolean}} [options] */
export const post = (path, body = {}, options = {}) => request("POST", ROOT + path, body, options);

/**
 * Every result of a list, page after page.
 * @param {string} path
 * @param {{anonymous?: boolean}} [options]
 * @returns {Promise<any[]>}
 */
export async function getAll(path, options) {
  const results = [];
  for (let next = path; next;) {
    const page = await request("GET", ROOT + next, undefined, options);
    results.push(...page.results);
    next = page.next?.slice(page.next.indexOf(ROOT) + ROOT.length);
  }
  return results;
}

/** @type {Promise<{name: string}> | undefined} */
let guestSession;

/** Makes the visitor a guest, unless they are signed in already. */
export async function ensureSession() {
  if (document.body.dataset.player) return;
  guestSession ??= post("/session");
  try {
    document.body.dataset.player = (await guestSession).name;
  } catch (problem) {
    guestSession = undefined;
    throw problem;
  }
}

/**
 * Starts a game, as a guest if need be, and goes to its page.
 * @param {string} path any route that answers a POST with a game
 * @param {object} [body]
 */
export async function startGame(path, body) {
  await ensureSession();
  location.assign(gamePage((await post(path, body)).id));
}

/** The cookie is newer than the page after a sign-in, which rotates the token. */
function csrfToken() {
  const cookie = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/);
  return (
    cookie?.[1] ?? document.querySelector("meta[name=csrf-token]")?.getAttribute("content") ?? ""
  );
}
