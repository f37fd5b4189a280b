/** Starting a game from a set-up. */

import { api } from "../../api/index.js";
import { say } from "../../i18n/words.js";
import { readQuestionAloud } from "../../ui/aloud.js";
import { html } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { faceOf } from "../../ui/pictures.js";
import { pictured, question } from "../../ui/question.js";
import { goToTable } from "../play/go-to-table.js";
import { evenedAgain } from "./even-up.js";
import { distinctPlayers, lookOf, nameFor } from "./seat-plan.js";

/** @import { NewSeat, NewTable, SeatView } from "../../api/protocol" */
/** @typedef {(colour: NewSeat["colour"]) => SeatView | undefined} GuestIn Who has joined there. */

const GUESTS = {
  // Translators: an answer to "Who is the youngest?": whoever will take the red seat.
  red: say("The red guest"),
  green: say("The green guest"),
  blue: say("The blue guest"),
  yellow: say("The yellow guest"),
};

/**
 * @param {NewTable} request Its `first` is the last answer to "Who is the youngest?", if any.
 * @param {(youngest?: NewSeat["colour"]) => unknown} started Awaited once the server has accepted
 *   it, with the answer to keep in the set-up.
 * @param {(request: NewTable) => Promise<{id: string}>} create
 * @param {GuestIn} guestIn
 */
export async function start(
  request,
  started = () => {},
  create = api.createGame,
  guestIn = () => undefined,
) {
  const people = distinctPlayers(request).filter((seat) => seat.kind !== "bot");
  const options = { ...facts.editions[request.edition ?? "classic"]?.options, ...request.options };
  let first;
  let answer;
  if (options.first === "youngest" && !request.position && people.length) {
    first = knownYoungest(people, request.first);
    if (!first) first = answer = await askForYoungest(people, guestIn);
    if (!first) return;
  }
  const fair = await evenedAgain(request);
  if (!fair) return;
  const table = await create({ ...fair, first });
  await started(answer);
  await goToTable(table);
}

/**
 * @param {NewSeat[]} people
 * @param {NewTable["first"]} remembered
 */
function knownYoungest(people, remembered) {
  const answered = people.filter(({ colour }) => colour === remembered);
  const little = people.filter((seat) => seat.little);
  return [little, answered, people].find((some) => some.length === 1)?.[0].colour;
}

/**
 * @param {NewSeat[]} people
 * @param {GuestIn} guestIn
 */
async function askForYoungest(people, guestIn) {
  const asking = question(
    say("Who is the youngest?"),
    say("The youngest player starts."),
    people.map((seat) => {
      const [{ colour }, guest] = [seat, guestIn(seat.colour)];
      const name = guest?.name ?? (seat.kind === "open" ? GUESTS[colour] : nameFor(seat));
      const face = faceOf(guest ? { colour, face: guest.face } : lookOf(seat));
      return [colour, pictured(face, html("bdi", {}, name))];
    }),
  );
  if (people.some(({ little }) => little)) readQuestionAloud();
  const chosen = await asking;
  return people.find((seat) => seat.colour === chosen)?.colour;
}
