/** Fetching the family: its people, named rules and last set-up. */

import { api } from "../../api/index.js";

/** What version 1.1 kept in localStorage, and now belongs to the family. */
const OLD_KEYS = ["ruleSets", "lastSetUp", "name"];

/** @type {import("../../api/protocol").FamilyView} For a page that can do without the family. */
export const NO_FAMILY = {
  people: [],
  rule_sets: [],
  set_up: null,
  is_damaged: false,
  needs_backup: false,
};

export async function loadFamily() {
  await handOverPreferences().catch(() => {}); // They stay in the browser until it has worked.
  return api.family();
}

async function handOverPreferences() {
  const found = OLD_KEYS.filter((key) => key in localStorage);
  if (!found.length) return;
  await api.adoptPreferences(Object.fromEntries(found.map((key) => [key, parsed(key)])));
  for (const key of found) localStorage.removeItem(key);
}

/** @param {string} key */
function parsed(key) {
  try {
    return JSON.parse(localStorage[key]);
  } catch {
    return null;
  }
}
