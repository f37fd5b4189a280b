/** The transport to the project's own Python, in the worker that the travel edition's shell keeps. */

import { ask, Connection, shell } from "../offline/asking.js";
import { ROOT } from "../offline/site.js";
import { saveFile } from "../ui/save-file.js";

/** @import * as Server from "./server.js" */

export const takesGuests = false;
const CHANGE_NOTHING = [
  "read_link",
  "example",
  "odds",
  "trial",
  "sketch",
  "ruling",
  "even_up",
  "printed_board",
];

/** @type {(page: string, values?: import("./index.js").Values) => string} */
export function pageLink(page, values = {}) {
  const url = new URL(page === "home" ? "" : `${page}.html`, ROOT);
  for (const [name, value] of Object.entries(values))
    if (value != null) url.searchParams.set(name, value);
  return url.href;
}

/** @type {typeof Server.goTo} */
export const goTo = (link) => shell.goTo(window, link);

/** @type {typeof Server.fileLink} A file has no address here, so its link only describes it. */
export const fileLink = ({ name }, values) =>
  `#file=${encodeURIComponent(JSON.stringify([name, values]))}`;

addEventListener("click", (event) => {
  const anchor = event.target instanceof Element && event.target.closest("a[href^='#file=']");
  if (!(anchor instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  const [name, values] = JSON.parse(decodeURIComponent(anchor.hash.slice("#file=".length)));
  ask(name, values).then(
    (file) => saveFile(file.name, file.text),
    (error) => shell.line.mention(error.message),
  );
});

/** @type {typeof Server.call} */
export async function call({ name, method, body = "" }, values, progress) {
  if (!shell.python.isReady && !Object.values(values).some(Boolean)) {
    const last = await shell.store.remembered(name).catch(() => null);
    if (last) return JSON.parse(last);
  }
  // From now on there is something to lose. Firefox asks the player, and the game does not wait.
  if (["create_game", "open_file"].includes(name))
    parent.navigator.storage?.persist?.().catch(() => {});
  const file = values[body] instanceof Blob ? values[body] : undefined;
  const answer = await ask(name, values, file, progress);
  // The results are asked for when a game ends.
  if (name === "results" || (method !== "GET" && !CHANGE_NOTHING.includes(name)))
    shell.carrier.changed();
  return answer;
}

/** @type {typeof Server.connect} */
export const connect = (game, listener) =>
  new Connection(game, listener, () => location.replace(pageLink("gone")));

/** @type {typeof Server.gameInLink} */
export const gameInLink = () => undefined;

/** @type {typeof Server.gameOfPage} */
export const gameOfPage = () => new URLSearchParams(location.search).get("game") ?? "";
