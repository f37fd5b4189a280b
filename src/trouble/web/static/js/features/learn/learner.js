/** Who is learning on this device, and keeping what they do. */

import { api } from "../../api/index.js";
import { prefs, remember } from "../../ui/prefs.js";
import { loadFamily, NO_FAMILY } from "../family/load.js";

/** @import { PersonView } from "../../api/protocol" */

/** @type {Promise<PersonView | null> | undefined} */
let learner;

/** @param {PersonView[]} people Returns whoever was chosen, or else whoever played last. */
export const learnerAmong = (people) =>
  people.find(({ id }) => id === prefs.learner) ?? people[0] ?? null;

/** The person whose progress this page shows. It is null while the family has nobody. */
export function currentLearner() {
  learner ??= loadFamily()
    .catch(() => NO_FAMILY)
    .then(({ people }) => learnerAmong(people));
  return learner;
}

/**
 * Keep an attempt. In a family with nobody yet it goes to the fox, who is Play's first player too.
 * @param {string} task A puzzle's id, or `lesson-KEY`.
 * @param {boolean} solved
 */
export async function recordAttempt(task, solved) {
  let person = (await currentLearner())?.id;
  if (!person) {
    person = await api.addPerson({ animal: "fox" });
    remember({ learner: person });
    learner = undefined;
  }
  await api.recordAttempt(person, task, solved);
}
