/** The transport to a server. */

import { address, request } from "./http.js";
import { PAGES } from "./routes.js";
import { Connection } from "./socket.js";

/** @import { Route, Values } from "./index.js" */

// Found from this file's own address, so nothing depends on the path that the site is under.
const ROOT = new URL("../../../../", import.meta.url);

/** Whether anyone on another device can come to a table. */
export const takesGuests = true;

/** @type {(page: keyof typeof PAGES, values?: Values) => string} A page's address. */
export const pageLink = (page, values = {}) => address(ROOT, PAGES[page], values);

/** @type {(link: string) => void} Open another page, as following a link would. */
export const goTo = (link) => location.assign(link);

/** @type {(route: Route, values: Values) => string} */
export const fileLink = ({ path }, values) => address(ROOT, path, values);

/** @type {(route: Route, values: Values, progress?: (share: number) => void) => Promise<any>} */
export const call = (route, values, progress) => request(ROOT, route, values, progress);

/** @type {(game: string, listener: import("./socket.js").Listener, view?: "tv") => Pick<Connection, "send">} */
export function connect(game, listener, view) {
  const url = address(ROOT, "api/games/{game}/socket", { game, protocol: 1, view });
  return new Connection(url.replace("http", "ws"), listener);
}

const TABLE_LINK = new RegExp(
  `[/]${PAGES.table.replace("{game}", "([a-z0-9]{12,20})")}(?![a-z0-9])`,
  "i",
);

/** @param {string} text Gives the game that a link in it names, if there is one. */
export function gameInLink(text) {
  return TABLE_LINK.exec(text)?.[1].toLowerCase();
}

/** The game that this page's own link names. */
export function gameOfPage() {
  return location.pathname.slice(ROOT.pathname.length).split("/")[1];
}
