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
export async function call({ method, path, body: name = "" }, { [name]: body, ...values }) {
  const response = await fetch(address(path, values), {
    method,
    cache: "no-store", // After the Back button, a browser reuses old answers without asking.
    headers: { "x-trouble-page": "1", ...(body ? { "content-type": "application/json" } : {}) },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok) return answer;
  if (answer?.message) throw new Error(answer.message, { cause: answer.error });
  if (response?.status === 413) throw new Error(say("That is too large for this server."));
  throw new Error(say("The game's server is not answering. Please try again."));
}

/** @type {(game: string, listener: import("./socket.js").Listener, view?: "tv") => Pick<Connection, "send">} */
export function connect(game, listener, view) {
  const url = address("api/games/{game}/socket", { game, protocol: 1, view });
  return new Connection(url.replace("http", "ws"), listener);
}

const TABLE_LINK = new RegExp(`[/]${PAGES.table.replace("{game}", "([a-z0-9]{12})")}\\b`, "i");

/** @param {string} text Gives the game that a link in it names, if there is one. */
export function gameInLink(text) {
  return TABLE_LINK.exec(text)?.[1].toLowerCase();
}

/** The game that this page's own link names. */
export function gameOfPage() {
  return location.pathname.slice(ROOT.pathname.length).split("/")[1];
}
