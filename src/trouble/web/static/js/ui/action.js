/** Running what a button does, and showing its error. */

/** @type {WeakSet<object>} */
const running = new WeakSet();

/**
 * Run `work`, unless earlier work with the same `key` is still running.
 * @param {HTMLElement} problem Shows the message of any error.
 * @param {() => Promise<unknown>} work
 * @param {object} key
 */
export async function runAction(problem, work, key = problem) {
  if (running.has(key)) return;
  running.add(key);
  problem.textContent = "";
  try {
    await work();
  } catch (error) {
    problem.textContent = error instanceof Error ? error.message : `${error}`;
    problem.scrollIntoView({ block: "nearest" });
  }
  running.delete(key);
}

/** @type {(error: unknown, code: string) => boolean} Whether an operation was refused so. */
export const isRefusal = (error, code) => error instanceof Error && error.cause === code;
