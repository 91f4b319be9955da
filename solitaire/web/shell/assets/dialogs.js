// Dialogs that a tap outside puts away: the settings, the rules, the games to compare.
//   data-sheet         on such a dialog
//   data-opens="id"    on a button that opens it
//   data-closes        on a button inside it

const ECHO_MS = 400;
const FINGER_PIXELS = 24;

for (const sheet of document.querySelectorAll("dialog")) {
  if (!sheet.hasAttribute("data-sheet")) continue;

  for (const opener of document.querySelectorAll(`[data-opens="${sheet.id}"]`)) {
    opener.addEventListener("click", () => {
      opener.closest("dialog")?.close();
      sheet.showModal();
      // Else the browser focuses the first control, which may be at the end of a long text.
      sheet.focus();
      sheet.scrollTop = 0;
    });
  }
  makeSheet(sheet);
}

/** Lets its own button, or a tap outside, put a dialog away. @param {HTMLDialogElement} sheet */
export function makeSheet(sheet) {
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

// A finger that bounces as it closes a dialog must not press whatever lay beneath.
/** @type {{dialog: Element, click: MouseEvent} | null} */
let latest = null;

/** @param {MouseEvent} event */
function isEcho({ clientX, clientY, timeStamp }) {
  if (!latest || latest.dialog.hasAttribute("open")) return false;
  const { click } = latest;
  const apart = Math.hypot(clientX - click.clientX, clientY - click.clientY);
  return apart < FINGER_PIXELS && timeStamp - click.timeStamp < ECHO_MS;
}

/** @param {MouseEvent} event */
function guard(event) {
  if (event.type === "click" && !event.detail) return; // made by a key
  if (isEcho(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") {
    const dialog = document.querySelector("dialog[open]");
    latest = dialog && { dialog, click: event };
  }
}

addEventListener("pointerdown", guard, { capture: true });
addEventListener("click", guard, { capture: true });
