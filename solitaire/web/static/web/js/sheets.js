// Dialogs that a tap outside puts away: the settings, the rules, the games to compare.
//   data-sheet         on such a dialog
//   data-opens="id"    on a button that opens it
//   data-closes        on a button inside it

for (const sheet of document.querySelectorAll("dialog")) {
  if (!sheet.hasAttribute("data-sheet")) continue;

  document.querySelector(`[data-opens="${sheet.id}"]`)?.addEventListener("click", () => {
    sheet.showModal();
    // Else the browser focuses the first control, which may be at the end of a long text.
    sheet.focus();
    sheet.scrollTop = 0;
  });
  sheet.querySelector("[data-closes]")?.addEventListener("click", () => sheet.close());

  // A click on the backdrop has the dialog as its target, so only its place shows it is outside.
  const outside = (/** @type {MouseEvent} */ { target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = sheet.getBoundingClientRect();
    return target === sheet && (x < left || x > right || y < top || y > bottom);
  };
  let beganOutside = false; // a selection of text may end outside
  sheet.addEventListener("pointerdown", (event) => (beganOutside = outside(event)));
  sheet.addEventListener("click", (event) => beganOutside && outside(event) && sheet.close());
}
