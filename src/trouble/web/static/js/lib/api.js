/** Asking the server over HTTP. A failure's message is fit to show. */

/**
 * @param {string} path
 * @param {string} method
 * @param {unknown} [body] JSON data, or a file to send as it is.
 * @returns {Promise<any>}
 */
export async function ask(path, method = "GET", body = undefined) {
  const response = await fetch(path, {
    method,
    headers: body ? { "content-type": "application/json" } : {},
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok) return answer;
  if (response?.status === 413 && !answer) throw new Error("That is too large for this server.");
  throw new Error(answer?.message ?? "The game's server is not answering. Please try again.");
}

/** @type {WeakSet<HTMLElement>} */
const busy = new WeakSet();

/**
 * Do something that may fail, one at a time, and show why if it does.
 * @param {HTMLElement} place
 * @param {() => Promise<unknown>} work
 */
export async function attempt(place, work) {
  if (busy.has(place)) return;
  busy.add(place);
  place.textContent = "";
  try {
    await work();
  } catch (error) {
    place.textContent = error instanceof Error ? error.message : `${error}`;
  }
  busy.delete(place);
}

/**
 * Go to a table. The wait keeps a second tap from starting another while the page changes.
 * @param {{id: string}} table
 */
export function visit({ id }) {
  location.assign(`/g/${id}`);
  return new Promise((done) => setTimeout(done, 2000));
}
