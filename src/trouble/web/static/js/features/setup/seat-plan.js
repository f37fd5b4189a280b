/**
 * Who sits where in a new game. A `SeatPlan` holds each player once. In teams, `seatsOf` gives a
 * player with no partner the opposite colour too.
 */

import { takesGuests } from "../../api/index.js";
import { opposite } from "../../board/geometry.js";
import { say } from "../../i18n/words.js";
import { facts } from "../../ui/facts.js";

/** @import { HeadStart, FamilyView, NewSeat, NewTable, PersonView, SeatView } from "../../api/protocol" */
/** @typedef {NewSeat["colour"]} Colour */
/** @typedef {Omit<NewSeat, "colour">} Occupant */
/** @typedef {{seats: Partial<Record<Colour, Occupant>>, teams: boolean}} SeatPlan */

/** Those that anyone may pick. */
export const ANIMALS = /** @type {NonNullable<NewSeat["animal"]>[]} */ (
  Object.keys(facts.animals).filter((animal) => facts.animals[animal].free)
);

/**
 * @param {SeatPlan} plan
 * @param {PersonView[]} people Their animals are avoided too, if any other is left.
 */
export function unusedAnimal({ seats }, people = []) {
  const liked = /** @type {typeof ANIMALS} */ (["fox", "frog", ...ANIMALS]);
  const free = liked.filter((one) => Object.values(seats).every(({ animal }) => animal !== one));
  return free.find((one) => people.every(({ animal }) => animal !== one)) ?? free[0];
}

/**
 * @param {NewTable} request
 * @returns {SeatPlan}
 */
export function seatPlanOf(request) {
  /** @type {SeatPlan} */
  const plan = { seats: {}, teams: `${request.options?.teams}` === "true" };
  /** @param {Occupant | undefined} seat */
  const identity = (seat) =>
    JSON.stringify([seat?.kind, seat?.bot, seat?.name || "", seat?.animal]);
  /** @param {Occupant | undefined} seat Two guests, or two bots, may differ in nothing else. */
  const headStart = (seat) => pegsKey(seat?.head_start);
  for (const { colour, ...seat } of request.seats) {
    const across = plan.seats[opposite(colour)];
    const samePlayer =
      identity(seat) === identity(across) &&
      (seat.kind === "person" || headStart(seat) === headStart(across));
    if (samePlayer && (plan.teams || seat.name || seat.animal)) continue;
    const taken = Object.values(plan.seats).some(({ animal }) => animal === seat.animal);
    plan.seats[colour] = seat.animal && taken ? { ...seat, animal: unusedAnimal(plan) } : seat;
  }
  return plan;
}

/** @param {HeadStart | null | undefined} start Even it up may have found that none is needed. */
export const isAhead = (start) => Boolean(start?.on_start || start?.in_finish || start?.steps);

/** @param {HeadStart | null | undefined} start Equal for head starts that place the same pegs. */
export const pegsKey = (start) => `${start?.in_finish ?? 0} ${start?.steps || !!start?.on_start}`;

/** @param {NewSeat} seat */
export function nameFor({ colour, kind, name, animal, bot }) {
  if (kind === "open") return say("Guest");
  if (bot) return facts.levels[bot]?.name ?? bot;
  return name?.trim() || (facts.animals[animal ?? ""] ?? facts.colours[colour]).name;
}

/** @param {NewSeat} seat */
export function lookOf({ colour, kind, animal, bot }) {
  if (bot && kind !== "open") return { colour, face: facts.levels[bot] ? bot : "clockwork" };
  return { colour, face: kind === "open" ? "guest" : animal };
}

/**
 * The seats, without the second colour of anyone who has two.
 * @param {NewTable} request
 */
export function distinctPlayers(request) {
  const { seats, teams } = seatPlanOf(request);
  return request.seats.filter(({ colour }) => !teams || colour in seats);
}

/**
 * @param {PersonView} person
 * @returns {Occupant}
 */
export function occupantOf({ id, name, animal, little }) {
  return { kind: "person", person: id, name, animal, little };
}

/**
 * @param {SeatView} seat
 * @returns {Occupant}
 */
export function occupantIn({ name, named, animal, little }) {
  return { kind: "person", name: named ? name : "", animal, little };
}

/** @param {string} [name] */
export const tidyName = (name = "") => name.normalize().trim().replace(/\s+/g, " ");

/** @param {string} [name] Returns it as the family's names are compared. */
export const nameKey = (name) => tidyName(name).toLowerCase();

/**
 * Who a seat means, as the server will take it: whoever has its name, or else its id.
 * @param {Occupant | undefined} seat
 * @param {PersonView[]} people
 */
export function personIn(seat, people) {
  if (seat?.kind !== "person") return undefined;
  const typed = nameKey(seat.name);
  if (!typed && !seat.animal) return undefined;
  return (
    people.find(
      ({ name, animal }) => nameKey(name) === typed && (typed || animal === seat.animal),
    ) ?? people.find(({ id }) => id === seat.person)
  );
}

/**
 * When one person plays one bot, the next bot for them to beat.
 * @param {NewTable} request
 * @param {PersonView[]} people
 */
export function nextBot(request, people) {
  const each = distinctPlayers(request);
  const person = each.find(({ kind }) => kind === "person");
  if (each.length !== 2 || !person || !each.some(({ bot }) => bot)) return undefined;
  return personIn(person, people)?.next_bot ?? "gentle";
}

/**
 * A game between a person, or a new Fox, and the next bot for them to beat.
 * @param {PersonView | undefined} person
 * @param {FamilyView} family
 * @returns {NewTable}
 */
export function ladderGame(person, { set_up }) {
  /** @type {Occupant} */
  const seat = person ? occupantOf(person) : { kind: "person", name: "", animal: "fox" };
  const colour = person?.colour ?? "red";
  return {
    edition: seat.little ? "junior" : "classic",
    pace: set_up?.request.pace,
    hints: set_up?.request.hints,
    tutor: set_up?.request.tutor,
    seats: [
      { ...seat, colour },
      { colour: opposite(colour), kind: "bot", bot: person?.next_bot ?? "gentle" },
    ],
  };
}

/**
 * What Play starts: the last set-up, with the next bot if its own has been beaten since.
 * @param {FamilyView} family
 * @returns {NewTable}
 */
export function defaultGame(family) {
  const { people, set_up: last } = family;
  // The travel edition may be carrying a set-up with guests.
  const waits = !takesGuests && last?.request.seats.some(({ kind }) => kind === "open");
  if (!last || waits) return ladderGame(people[0], family);
  const bot = last.ladder && nextBot(last.request, people);
  const seats = last.request.seats.map((seat) => (bot && seat.bot ? { ...seat, bot } : seat));
  return { ...last.request, seats };
}
