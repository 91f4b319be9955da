// Buttons that hand some text on: by a phone's share sheet, the clipboard, or by hand.

import { gettext } from "./language.js";
import { toast } from "./toast.js";

document.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  if (!button) return;
  const text = button.dataset.share ?? button.dataset.copy;
  if (!text) return;
  try {
    const sheet = "share" in button.dataset && "share" in navigator && matchMedia("(pointer: coarse)").matches;
    if (sheet) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    toast(gettext("Copied."));
  } catch (error) {
    // Plain HTTP, as on a home network, has no clipboard.
    if (!(error instanceof DOMException && error.name === "AbortError")) prompt(gettext("Copy this:"), text);
  }
});
