/** Links that show the same page under each of the family's named rules. */

import { say } from "../../i18n/words.js";
import { html } from "../../ui/dom.js";
import { loadFamily, NO_FAMILY } from "../family/load.js";
import { forwardQueryIn } from "./links.js";
import { queryOf } from "./rule-set.js";

/** Puts them under the page's heading, if the family has any. */
export async function offerNamedRules() {
  const { rule_sets } = await loadFamily().catch(() => NO_FAMILY);
  if (!rule_sets.length) return;
  const links = rule_sets.map((rules) => {
    const [{ name }, query] = [rules, new URLSearchParams(queryOf(rules))];
    const link = html("a", { href: `?${query}` }, html("bdi", {}, name));
    if (name === new URLSearchParams(location.search).get("name"))
      link.setAttribute("aria-current", "true");
    forwardQueryIn(link);
    return link;
  });
  const attributes = { class: "tabs editions-tabs screen-only", "aria-label": say("Your rules") };
  document.querySelector("h1")?.after(html("nav", attributes, ...links));
}
