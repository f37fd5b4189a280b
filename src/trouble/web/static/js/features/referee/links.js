/**
 * The address holds the family's rules and their board, and the referee's links carry them from one
 * page to the next. Only `referee/links.py` reads an address, as it may have been mangled.
 */

import { api } from "../../api/index.js";
import { byId } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { queryOf, ruleSet } from "./rule-set.js";

/** @import { LinkView } from "../../api/protocol" */
/** @import { RuleSet } from "./rule-set.js" */

// `from=setup` says that the reader came from an unfinished set-up, which links lead back to.
// `players` is the number that figures were last asked for.
const BOARD = ["position", "die", "power", "again", "refit", "from", "players"];
const RULES = ["name", "edition", ...Object.keys(facts.editions.classic.options)];

const fieldsOf = (search = location.search) => Object.fromEntries(new URLSearchParams(search));

/** @type {(names: string[]) => Record<string, string>} Those of the address's fields. */
const current = (names) =>
  Object.fromEntries(Object.entries(fieldsOf()).filter(([name]) => names.includes(name)));

/**
 * This page's rules and other fields. Show its `problem`, which says what was not understood.
 * @param {string[]} own The names of any fields that only this page has.
 */
export async function readAddress(own = []) {
  return adopt(await api.readLink(fieldsOf(), own.join()));
}

/** The same, in a page that was written from its address and so has the answer in it. */
export const addressAsRead = () => adopt(JSON.parse(byId("link-read").textContent ?? ""));

/** @param {LinkView} link */
function adopt({ rules, fields, problem }) {
  setQuery({ ...(rules && queryOf(rules)), ...fields });
  return { rules: ruleSet(rules?.edition, rules?.options, rules?.name), fields, problem };
}

/**
 * Put rules in the address, so that a reload, the tabs and `location.href` have them.
 * @param {RuleSet} rules
 * @param {Record<string, string | undefined>} fields The page's own. The board stays, but for any
 *   part of it that is given here. A field with no value is left out.
 */
export function writeAddress(rules, fields = {}) {
  setQuery({ ...carrying(queryOf(rules)), ...fields });
}

/** @param {Record<string, string | undefined>} fields */
function setQuery(fields) {
  const address = new URL(location.href);
  address.search = "";
  for (const [name, value] of Object.entries(fields))
    if (value !== undefined && name !== "language") address.searchParams.set(name, value);
  history.replaceState(history.state, "", address);
}

/**
 * A link's own fields with this page's board, and with its rules unless the link names others.
 * @param {Record<string, string>} own
 * @returns {Record<string, string>}
 */
export function carrying(own) {
  if (!own.edition) return { ...current(RULES), ...current(BOARD), ...own };
  // Under other rules, the board may have to lose a shield, gain a colour or count its pops anew.
  const board = current(BOARD);
  const isChanged = JSON.stringify(own) !== JSON.stringify(current(RULES));
  return { ...own, ...board, ...(board.position && isChanged && { refit: "1" }) };
}

/** @param {HTMLAnchorElement} link It is filled in as it is followed, since the address changes. */
export function forwardQueryIn(link) {
  const own = fieldsOf(link.search);
  for (const moment of ["pointerdown", "focus", "click"])
    link.addEventListener(moment, () => {
      link.search = `${new URLSearchParams(carrying(own))}`;
    });
}

/** The same for every link between the referee's pages. */
export function forwardQueryInLinks() {
  for (const link of document.querySelectorAll(".tabs a, .ways a, .finder a, .popper a, #try"))
    if (link instanceof HTMLAnchorElement) forwardQueryIn(link);
}
