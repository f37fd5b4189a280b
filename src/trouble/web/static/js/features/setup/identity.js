/** Telling whom a typed name means: a correction, another of the family, or someone new. */

import { say } from "../../i18n/words.js";
import { facts } from "../../ui/facts.js";
import { question } from "../../ui/question.js";
import { nameKey, personIn, tidyName } from "./seat-plan.js";

/** @import { PersonView } from "../../api/protocol" */
/** @import { Occupant, SeatPlan } from "./seat-plan.js" */

/** @param {Pick<Occupant, "name" | "animal">} person Returns their name, or else their animal's. */
export const calledBy = ({ name, animal }) =>
  tidyName(name) || (facts.animals[animal ?? ""]?.name ?? "");

/** @param {string} name */
export const seatedTwice = (name) =>
  say("{name} cannot have two seats. If these are two people, give one another name.", { name });

/**
 * The person whose name a seat would correct.
 * @param {Occupant | undefined} seat
 * @param {PersonView[]} people
 */
function renamedBy(seat, people) {
  const person = personIn(seat, people);
  const isRenamed = person?.id === seat?.person && person?.name !== tidyName(seat?.name);
  return isRenamed ? person : undefined;
}

/**
 * What to say under a name box, or "" if its name changes nothing.
 * @param {Occupant | undefined} seat
 * @param {PersonView[]} people
 */
export function noteOnName(seat, people) {
  const person = personIn(seat, people);
  if (!seat || !person) return "";
  const name = calledBy(person);
  if (person.id !== seat.person) return say("This is {name}, from your family.", { name });
  if (!renamedBy(seat, people)) return "";
  return say("{name} will be called {typed} everywhere, and keeps every win.", {
    name,
    typed: calledBy(seat),
  });
}

/**
 * Ask before someone who has played gets a name with another first letter. If it is someone else,
 * the seat loses its id. Returns false if the question is cancelled.
 * @param {Occupant} seat
 * @param {PersonView[]} people
 */
export async function confirmRenaming(seat, people) {
  const person = renamedBy(seat, people);
  const initial = (name = "") => [...nameKey(name)][0];
  if (!person?.name || !person.games || initial(person.name) === initial(seat.name)) return true;
  const names = { name: person.name, typed: calledBy(seat) };
  const answer = await question(
    say("Is {typed} the same person as {name}?", names),
    say("Wins and stickers stay with the person who earned them."),
    [
      ["other", say("Someone else is playing")],
      ["same", say("Yes, change the name")],
    ],
  );
  if (answer === "other") seat.person = null;
  return Boolean(answer);
}

/**
 * Bring a plan's seats up to date with the family, keeping whatever has been changed in them.
 * Otherwise an old draft would undo a correction that was made elsewhere.
 * @param {SeatPlan} plan
 * @param {PersonView[]} before The family when the plan was made.
 * @param {PersonView[]} now
 */
export function followFamily({ seats }, before, now) {
  for (const seat of Object.values(seats)) {
    const [old, current] = [before, now].map((all) => all.find(({ id }) => id === seat.person));
    if (!current) {
      const named = personIn(seat, now);
      seat.person = named?.name === tidyName(seat.name) ? named.id : undefined;
    } else if (old) {
      if (tidyName(seat.name) === old.name) seat.name = current.name;
      if (seat.animal === old.animal) seat.animal = current.animal;
      if (Boolean(seat.little) === old.little) seat.little = current.little;
    }
  }
}
