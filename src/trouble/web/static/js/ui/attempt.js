/** Work that takes a moment, and may fail. */

import { links } from "../api/index.js";

/** @type {WeakSet<object>} */
const busy = new WeakSet();

/**
 * Do something that may fail, one at a time, and show why if it does.
 * @param {HTMLElement} place
 * @param {() => Promise<unknown>} work
 * @param {object} doer What does one at a time, where several things share a place.
 */
export async function attempt(place, work, doer = place) {
  if (busy.has(doer)) return;
  busy.add(doer);
  place.textContent = "";
  try {
    await work();
  } catch (error) {
    place.textContent = error instanceof Error ? error.message : `${error}`;
  }
  busy.delete(doer);
}

/**
 * Go to a table. The wait keeps a second tap from starting another while the page changes.
 * @param {{id: string}} table
 */
export function visit({ id }) {
  location.assign(links.table(id));
  return new Promise((done) => setTimeout(done, 2000));
}
