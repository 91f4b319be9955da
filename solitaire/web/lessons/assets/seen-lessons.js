// Which games' lessons this browser has taken or skipped. Storage may be blocked.

/** @param {string} variant */
export function isKnown(variant) {
  try {
    return localStorage.getItem(`lesson:${variant}`) !== null;
  } catch {
    return false;
  }
}

/** @param {string} variant */
export function markKnown(variant) {
  try {
    localStorage.setItem(`lesson:${variant}`, "seen");
  } catch {
    // It will be offered again, until they have made a move in this game.
  }
}
