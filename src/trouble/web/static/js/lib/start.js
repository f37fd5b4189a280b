/** Starting a game from a set-up. */

import { games } from "../backend/index.js";
import { visit } from "./attempt.js";
import { token } from "./dom.js";
import { question } from "./question.js";
import { calledInSetUp, nameOf } from "./seats.js";
import { say } from "./words.js";

const GUESTS = {
  red: say("The red guest"),
  green: say("The green guest"),
  blue: say("The blue guest"),
  yellow: say("The yellow guest"),
};

/**
 * @param {import("../protocol").NewTable} request
 * @param {() => void} started Called once the server has accepted it.
 */
export async function start(request, started = () => {}) {
  const people = request.seats.filter((seat) => seat.kind !== "bot");
  let first = request.first;
  if (request.options?.first === "youngest" && !request.position && people.length > 1) {
    const chosen = await question(
      say("Who is the youngest?"),
      say("The youngest player starts."),
      people.map((seat) => {
        const { colour, kind, animal } = seat;
        const called = kind === "open" ? GUESTS[colour] : calledInSetUp(seat);
        return [colour, token(colour), nameOf({ name: called })];
      }),
    );
    first = people.find((seat) => seat.colour === chosen)?.colour;
    if (!first) return;
  }
  const table = await games.create({ ...request, first });
  started();
  await visit(table);
}
