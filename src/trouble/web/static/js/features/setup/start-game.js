/** Starting a game from a set-up. */

import { api } from "../../api/index.js";
import { say } from "../../i18n/words.js";
import { html } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { faceOf } from "../../ui/pictures.js";
import { question } from "../../ui/question.js";
import { goToTable } from "../play/go-to-table.js";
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
 * @param {NewTable} request
 * @param {() => unknown} started Awaited once the server has accepted it.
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
  let first = request.first;
  if (options.first === "youngest" && !request.position && people.length) {
    first = await youngestOf(people, guestIn);
    if (!first) return;
  }
  const table = await create({ ...request, first });
  await started();
  await goToTable(table);
}

/**
 * @param {NewSeat[]} people
 * @param {GuestIn} guestIn
 */
async function youngestOf(people, guestIn) {
  const little = people.filter((seat) => seat.little);
  const only = [little, people].find((some) => some.length === 1);
  if (only) return only[0].colour;
  const chosen = await question(
    say("Who is the youngest?"),
    say("The youngest player starts."),
    people.map((seat) => {
      const [{ colour }, guest] = [seat, guestIn(seat.colour)];
      const name = guest?.name ?? (seat.kind === "open" ? GUESTS[colour] : nameFor(seat));
      const face = faceOf(guest ? { colour, face: guest.face } : lookOf(seat));
      return [colour, html("span", { class: "asked" }, face, html("bdi", {}, name))];
    }),
  );
  return people.find((seat) => seat.colour === chosen)?.colour;
}
