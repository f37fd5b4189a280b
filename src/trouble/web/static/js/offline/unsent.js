/** Whether the travel edition has play that its server lacks. The server's front page looks too. */

const KEY = "unsent";

export function hasUnsent() {
  try {
    return KEY in localStorage;
  } catch {
    return false;
  }
}

/** @param {boolean} unsent */
export function setUnsent(unsent) {
  try {
    if (unsent) localStorage[KEY] = "true";
    else localStorage.removeItem(KEY);
  } catch {
    // It still goes home whenever the travel edition is opened.
  }
}
