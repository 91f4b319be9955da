// What the Settings menu holds, kept by the browser and mirrored in the data attributes of <html>.
// A classic script in <head>, so that the wrong theme never shows.
{
  const CHOICES = ["theme", "suits", "back", "felt", "difficulty"];
  const SWITCHES = ["oneTap", "safeHome", "leftHanded", "largeIndex", "localLetters", "sounds", "hideClock"];
  const chosen = document.documentElement.dataset;

  /** @type {() => NodeListOf<HTMLInputElement>} */
  const inputs = () => document.querySelectorAll("input[data-preference]");

  const recall = () => {
    try {
      for (const name of [...CHOICES, ...SWITCHES]) chosen[name] = localStorage.getItem(name) ?? "";
    } catch {
      // Storage is blocked, so a choice lasts for this page only.
    }
  };

  const show = () => {
    for (const input of inputs()) {
      const same = chosen[input.name] === input.value;
      if (same || input.type === "checkbox") input.checked = same;
    }
    dispatchEvent(new Event("preferences"));
  };

  /** @param {HTMLInputElement} input */
  const choose = ({ name, value, checked }) => {
    chosen[name] = checked ? value : "";
    try {
      localStorage.setItem(name, chosen[name]);
    } catch {
      // As above.
    }
    show();
  };

  recall();
  // At once, since Settings can be opened while the page's other scripts are still loading.
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.hasAttribute("data-preference")) choose(target);
  }, { capture: true });
  addEventListener("DOMContentLoaded", show);
  // Another tab has changed one.
  addEventListener("storage", () => {
    recall();
    show();
  });
}
