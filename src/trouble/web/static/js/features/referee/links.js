/** The referee's links carry the family's rules and their board from one page to the next. */

import { facts } from "../../ui/facts.js";

// `from=setup` says that the reader came from an unfinished set-up, which links lead back to.
const BOARD = ["position", "die", "power", "again", "refit", "from"];
const RULES = ["edition", "name", ...Object.keys(facts.editions.classic.options)];

/**
 * Add this page's rules and board to a query. One that names an edition gets only the board.
 * @param {URLSearchParams} query
 */
export function withCurrentQuery(query) {
  const here = new URLSearchParams(location.search);
  const found = here.get("at") ?? "";
  if (found in facts.editions && !query.has("edition")) query.set("edition", found);
  // Under other rules, the board may have to lose a shield, gain a colour or count its pops anew.
  if (query.has("edition") && here.has("position")) query.set("refit", "1");
  for (const name of query.has("edition") ? BOARD : [...RULES, ...BOARD]) {
    const value = here.get(name);
    if (value !== null) query.set(name, value);
  }
  return query;
}

/** @param {HTMLAnchorElement} link It is filled in as it is followed, since the address changes. */
export function forwardQueryIn(link) {
  const own = link.search;
  for (const moment of ["pointerdown", "focus", "click"])
    link.addEventListener(moment, () => {
      link.search = `${withCurrentQuery(new URLSearchParams(own))}`;
    });
}

/** The same for every link between the referee's pages. */
export function forwardQueryInLinks() {
  for (const link of document.querySelectorAll(".tabs a, .ways a, .finder a, .popper a"))
    if (link instanceof HTMLAnchorElement) forwardQueryIn(link);
}
