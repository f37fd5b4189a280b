/** What this tab remembers from page to page. Nothing depends on it, so a failure is ignored. */

/**
 * @param {string} key
 * @param {unknown} value JSON data.
 */
export function keep(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is switched off, or full.
  }
}

/**
 * @param {string} key
 * @returns {any} Null if nothing was kept.
 */
export function kept(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}
