// A new recovery code is in the API's answer and nowhere else, so it is shown here, once.
//   <form data-gives-code>    its answer has one, for #new-code
//   data-signs-in             its new password then signs this browser in

import { post, Problem } from "../api.js";
import { find } from "../dom.js";
import { toast } from "./toast.js";

const form = document.querySelector("[data-gives-code]");

if (form instanceof HTMLFormElement) {
  let password = ""; // the form is empty again by the time of its answer
  form.addEventListener("submit", () => (password = String(new FormData(form).get("password"))));
  form.addEventListener("answered", async (event) => {
    const answer = /** @type {CustomEvent} */ (event).detail;
    const name = (answer.player ?? answer).name ?? document.body.dataset.player;
    const door = document.getElementById("door");
    if (door) {
      event.preventDefault(); // a refresh would send a player who is now signed in onward
      door.inert = true;
      if ("signsIn" in form.dataset) await signIn(name, password);
      door.hidden = true;
    }
    show(name, answer.recovery_code);
  });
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
    toast("Save your code, then sign in with your new password.");
  }
}

/** @param {string} name @param {string} code */
function show(name, code) {
  const panel = find("#new-code");
  /** @type {HTMLAnchorElement} */
  const file = find("[download]", panel);
  const text = `Solitaire at ${location.origin}\nName: ${name}\nRecovery code: ${code}\n`;
  file.href = `data:text/plain,${encodeURIComponent(text)}`;
  file.download = `solitaire-recovery-code-${name}.txt`;
  find("code", panel).textContent = find("[data-copy]", panel).dataset.copy = code;
  panel.hidden = false;
  panel.focus();
}
