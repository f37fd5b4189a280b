/** The edition finder. Each question is a page, so only its links need a script. */

import { addressAsRead, forwardQueryInLinks, writeAddress } from "../features/referee/links.js";
import { ruleSet } from "../features/referee/rule-set.js";
import { facts } from "../ui/facts.js";

// The edition that was found is the family's from now on. If it already was, their rules stay.
const { rules, fields } = addressAsRead();
if (Object.keys(facts.editions).includes(fields.at) && fields.at !== rules.edition)
  writeAddress(ruleSet(fields.at), { at: fields.at });
forwardQueryInLinks();
