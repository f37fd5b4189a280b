/** Running what a button does, and showing its error. */

import { say } from "../i18n/words.js";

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
  const waiting = say("The server is busy. Trying again in a moment…");
  const showWait = () => problem.replaceChildren(waiting);
  addEventListener("server-busy", showWait);
  try {
    await work();
    if (problem.textContent === waiting) problem.textContent = "";
  } catch (error) {
    problem.textContent = error instanceof Error ? error.message : `${error}`;
    problem.scrollIntoView({ block: "nearest" });
  }
  removeEventListener("server-busy", showWait);
  running.delete(key);
}

/** @type {(error: unknown, code: string) => boolean} Whether an operation was refused so. */
export const isRefusal = (error, code) => error instanceof Error && error.cause === code;
