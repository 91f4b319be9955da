// The theme and the suit colours. A classic script in <head>, so that the wrong one never shows.
{
  const chosen = document.documentElement.dataset;

  try {
    for (const name of ["theme", "suits"]) chosen[name] = localStorage.getItem(name) ?? "";
  } catch {
    // Storage is blocked, so a choice lasts for this page only.
  }

  addEventListener("DOMContentLoaded", () => {
    for (const input of document.querySelectorAll("input")) {
      if (!("preference" in input.dataset)) continue;
      if (chosen[input.name] === input.value) input.checked = true;
      input.addEventListener("change", () => {
        chosen[input.name] = input.value;
        localStorage.setItem(input.name, input.value);
      });
    }
  });
}
