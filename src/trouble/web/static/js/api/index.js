/**
 * Every request, socket and link in the client comes from here. The calls are made from the list
 * in `routes.js`, and a transport carries them: `server.js`, or in the travel edition `worker.js`.
 */

import { OPERATIONS } from "./routes.js";
import * as transport from "./server.js";

export const { connect, gameInLink, gameOfPage, goTo, pageLink, takesGuests } = transport;

/** @typedef {{name: string, method: string, path: string, takes: string[], body?: string}} Route */
/** @typedef {Record<string, any>} Values */

/**
 * A function for each operation, which names its arguments and leaves out those with no value.
 * @param {(route: Route, values: Values, progress?: (share: number) => void) => unknown} use
 * @returns {any}
 */
function forEachOperation(use) {
  /** @type {(route: Route) => (...given: any[]) => unknown} */
  const caller =
    (route) =>
    (...given) => {
      const named = route.takes.map((name, index) => [name, given[index]]);
      const values = Object.fromEntries(named.filter(([, value]) => value != null));
      return use(route, values, given[route.takes.length]);
    };
  return Object.fromEntries(Object.entries(OPERATIONS).map(([key, route]) => [key, caller(route)]));
}

/** @type {import("./protocol").Api} A failure's message is fit to show. */
export const api = forEachOperation(transport.call);

/** @type {import("./protocol").Files} The address of each operation that answers with a file. */
export const fileLinks = forEachOperation(transport.fileLink);
