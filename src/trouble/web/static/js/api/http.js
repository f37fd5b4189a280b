/** Asking a server for an operation. The travel edition does so too, to carry the family. */

import { say } from "../i18n/words.js";

/** @import { Route, Values } from "./index.js" */

const PATIENCE = 120; // Seconds that one request may spend waiting to be asked again.

/**
 * @param {URL} root
 * @param {string} path
 * @param {Values} values Those that the path does not name go in the query, if they have a value.
 */
export function address(root, path, values) {
  const filled = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(values[name]));
  const url = new URL(filled, root);
  for (const [name, value] of Object.entries(values))
    if (value != null && !path.includes(`{${name}}`)) url.searchParams.set(name, value);
  return url.href;
}

/**
 * A server that says "too many" is asked again when it says to, unless that is too far off.
 * Meanwhile `ui/action.js` hears of the wait.
 * @type {(root: URL, route: Route, values: Values, progress?: (share: number) => void) => Promise<any>}
 */
export async function request(root, route, values, progress) {
  for (let waited = 0; ; ) {
    const { answer, error, seconds = 0 } = await ask(root, route, values, progress);
    if (!error) return answer;
    if (error.cause !== "too_many" || !seconds || waited + seconds > PATIENCE) throw error;
    const pause = seconds + Math.random(); // So that a class does not come back all at once.
    dispatchEvent(new Event("server-busy"));
    await new Promise((resume) => setTimeout(resume, pause * 1000));
    waited += pause;
  }
}

/** @type {(...given: Parameters<typeof request>) => Promise<{answer?: any, error?: Error, seconds?: number}>} */
async function ask(root, { method, path, body: name = "" }, given, progress) {
  const { [name]: body, ...values } = given;
  const response = await fetch(address(root, path, values), {
    method,
    cache: "no-store", // After the Back button, a browser reuses old answers without asking.
    headers: {
      "x-trouble-page": "1",
      ...(body && { "content-type": "application/json" }),
      ...(progress && body instanceof Blob && { "x-trouble-progress": "1" }),
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => null);
  const isStream = response?.headers.get("content-type")?.startsWith("text/event-stream");
  const read = response && (isStream ? lastLine(response, progress) : response.json());
  const answer = await read?.catch(() => null);
  if (isStream ? answer && "answer" in answer : response?.ok)
    return { answer: isStream ? answer.answer : answer };
  const seconds = Number(answer?.retry_after ?? response?.headers.get("retry-after"));
  if (answer?.message)
    return { error: new Error(answer.message, { cause: answer.error }), seconds };
  if (response?.status === 413)
    return { error: new Error(say("That is too large for this server.")) };
  const cause = response?.status === 429 ? "too_many" : undefined; // A tunnel has limits too.
  const error = new Error(say("The game's server is not answering. Please try again."), { cause });
  return { error, seconds: seconds || 3 };
}

/**
 * Read an answer that is lines of JSON, of which all but the last say how much is done.
 * @param {Response} response
 * @param {(share: number) => void} [progress]
 */
async function lastLine({ body }, progress) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let [rest, last] = ["", null];
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines.map((text) => JSON.parse(text)))
      if ("progress" in line) progress?.(line.progress);
      else last = line;
  }
  return last;
}
