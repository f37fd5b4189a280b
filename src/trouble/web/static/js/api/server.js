/** The transport to a server. */

import { say } from "../i18n/words.js";
import { PAGES } from "./routes.js";
import { Connection } from "./socket.js";

/** @import { Route, Values } from "./index.js" */

// Found from this file's own address, so nothing depends on the path that the site is under.
const ROOT = new URL("../../../../", import.meta.url);

/** Whether anyone on another device can come to a table. */
export const takesGuests = true;

/**
 * @param {string} path
 * @param {Values} values Those that the path does not name go in the query, if they have a value.
 */
function address(path, values) {
  const filled = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(values[name]));
  const url = new URL(filled, ROOT);
  for (const [name, value] of Object.entries(values))
    if (value != null && !path.includes(`{${name}}`)) url.searchParams.set(name, value);
  return url.href;
}

/** @type {(page: keyof typeof PAGES, values?: Values) => string} A page's address. */
export const pageLink = (page, values = {}) => address(PAGES[page], values);

/** @type {(route: Route, values: Values) => string} */
export const fileLink = ({ path }, values) => address(path, values);

/** @type {(route: Route, values: Values, progress?: (share: number) => void) => Promise<any>} */
export async function call({ method, path, body: name = "" }, given, progress) {
  const { [name]: body, ...values } = given;
  const response = await fetch(address(path, values), {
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
  if (isStream ? answer && "answer" in answer : response?.ok) return isStream ? answer.answer : answer;
  if (answer?.message) throw new Error(answer.message, { cause: answer.error });
  if (response?.status === 413) throw new Error(say("That is too large for this server."));
  throw new Error(say("The game's server is not answering. Please try again."));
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

/** @type {(game: string, listener: import("./socket.js").Listener, view?: "tv") => Pick<Connection, "send">} */
export function connect(game, listener, view) {
  const url = address("api/games/{game}/socket", { game, protocol: 1, view });
  return new Connection(url.replace("http", "ws"), listener);
}

const TABLE_LINK = new RegExp(`[/]${PAGES.table.replace("{game}", "([a-z0-9]{12,20})")}\\b`, "i");

/** @param {string} text Gives the game that a link in it names, if there is one. */
export function gameInLink(text) {
  return TABLE_LINK.exec(text)?.[1].toLowerCase();
}

/** The game that this page's own link names. */
export function gameOfPage() {
  return location.pathname.slice(ROOT.pathname.length).split("/")[1];
}
