/** Starting a game from a set-up. */

import { ask, visit } from "./api.js";
import { token } from "./dom.js";
import { question } from "./question.js";
import { capital, nameOf } from "./seats.js";

/**
 * @param {import("../protocol").NewTable} request
 * @param {() => void} started Called once the server has accepted it.
 */
export async function start(request, started = () => {}) {
  const people = request.seats.filter((seat) => seat.kind !== "bot");
  let first = request.first;
  if (request.options?.first === "youngest" && !request.position && people.length > 1) {
    const chosen = await question(
      "Who is the youngest?",
      "The youngest player starts.",
      people.map(({ colour, kind, name, animal }) => {
        const called = kind === "open" ? `The ${colour} guest` : name || capital(animal ?? colour);
        return [colour, token(colour), nameOf({ name: called, animal })];
      }),
    );
    first = people.find((seat) => seat.colour === chosen)?.colour;
    if (!first) return;
  }
  const table = await ask("/api/games", "POST", { ...request, first });
  started();
  await visit(table);
}
