// A new recovery code is in the API's answer and nowhere else, so it is shown here.
//   <form data-gives-code>    its answer has one, for #new-code
//   data-signs-in             its new password then signs this browser in
//   <a data-saved>            the player has saved the code, so the tab forgets it

import { post, Problem } from "../../shell/assets/api.js";
import { find } from "../../shell/assets/dom.js";
import { gettext } from "../../shell/assets/language.js";
import { toast } from "../../shell/assets/toast.js";

const KEY = "recovery-code";
const KEPT_MS = 10 * 60_000; // in this tab alone, so that a reload does not lose the code

const signInPanel = document.getElementById("sign-in");
const panel = document.getElementById("new-code");

for (const form of document.forms) {
  if (!("givesCode" in form.dataset)) continue;
  let password = ""; // the form is empty again by the time of its answer
  form.addEventListener("submit", () => (password = String(new FormData(form).get("password"))));
  form.addEventListener("answered", async (event) => {
    const answer = /** @type {CustomEvent} */ (event).detail;
    const name = (answer.player ?? answer).name ?? document.body.dataset.player;
    keep({ name, code: answer.recovery_code, until: Date.now() + KEPT_MS });
    if (signInPanel) {
      event.preventDefault(); // a refresh would send a player who is now signed in onward
      signInPanel.inert = true;
      history.replaceState(null, "", panel?.dataset.address); // and so would a reload
      if ("signsIn" in form.dataset) await signIn(name, password);
    }
    show(name, answer.recovery_code);
  });
}

document.querySelector("[data-saved]")?.addEventListener("click", () => {
  keep(null);
  if (panel && !signInPanel) panel.hidden = true;
});

const unsaved = kept();
const isTheirs = unsaved?.name === document.body.dataset.player && Date.now() < unsaved?.until;
if (!isTheirs) keep(null);
else if (!signInPanel?.querySelector("form")) show(unsaved.name, unsaved.code);

/** A browser may refuse storage, and then a reload does lose the code. @param {object | null} value */
function keep(value) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(value));
  } catch {
    // The page still shows it.
  }
}

function kept() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

document.querySelector("#by-email")?.addEventListener("answered", () => {
  const notice = find("#by-email .notice");
  notice.hidden = false;
  notice.focus();
});

/** The code must be shown even if this fails. @param {string} username @param {string} password */
async function signIn(username, password) {
  try {
    await post("/session", { username, password });
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    toast(gettext("Save your code, then sign in with your new password."));
  }
}

/** @param {string} name @param {string} code */
function show(name, code) {
  if (!panel) return;
  if (signInPanel) signInPanel.hidden = true;
  /** @type {HTMLAnchorElement} */
  const file = find("[download]", panel);
  const site = String(find("meta[name=application-name]").getAttribute("content"));
  const lines = [
    gettext("%(site)s at %(address)s", { site, address: location.origin }),
    gettext("Name: %(name)s", { name }),
    gettext("Recovery code: %(code)s", { code }),
  ];
  const text = `${lines.join("\n")}\n`;
  file.href = `data:text/plain,${encodeURIComponent(text)}`;
  file.download = `solitaire-recovery-code-${name}.txt`;
  find("code", panel).textContent = find("[data-copy]", panel).dataset.copy = code;
  panel.hidden = false;
  panel.focus();
}
