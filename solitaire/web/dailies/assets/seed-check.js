// Notes a daily's commitment while its seed is secret, and checks the seed against it afterwards.

import { gettext } from "../../shell/assets/language.js";

/** A commitment proves something only if it was seen beforehand, so the browser notes the last few. */
function seenBefore(/** @type {string} */ daily, /** @type {string} */ commitment, /** @type {boolean} */ note) {
  try {
    /** @type {Record<string, string>} */
    const seen = JSON.parse(localStorage.getItem("commitments") ?? "{}");
    if (note) seen[daily] ??= commitment;
    localStorage.setItem("commitments", JSON.stringify(Object.fromEntries(Object.entries(seen).slice(-100))));
    return seen[daily];
  } catch {
    return undefined; // storage is blocked
  }
}

function worded(/** @type {boolean} */ matches, /** @type {boolean} */ wasSeen) {
  if (wasSeen) {
    return matches
      ? gettext("Your browser has checked: the seed matches the fingerprint that it saw before the reveal.")
      : gettext("Your browser has checked: the seed does not match the fingerprint that it saw before the reveal.");
  }
  return matches
    ? gettext("Your browser has checked: the seed matches the fingerprint.")
    : gettext("Your browser has checked: the seed does not match the fingerprint.");
}

async function checkSeed() {
  const verdict = document.getElementById("verdict");
  const { daily, commitment, text } = verdict?.dataset ?? {};
  if (!verdict || !daily || !commitment) return;
  const seen = seenBefore(daily, commitment, !text);
  if (!text || !crypto.subtle) return; // plain HTTP has no hashing
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const good = hex === (seen ?? commitment);
  verdict.textContent = worded(good, Boolean(seen));
  verdict.className = `notice ${good ? "good" : "bad"}`;
  verdict.hidden = false;
}

checkSeed();
document.addEventListener("refreshed", checkSeed);
