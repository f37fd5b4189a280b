/** Choosing the players and the rules. */

import { referee } from "../backend/index.js";
import { COLOURS } from "../board/geometry.js";
import { attempt } from "../lib/attempt.js";
import { byId, field } from "../lib/dom.js";
import { facts } from "../lib/facts.js";
import { prefs, remember } from "../lib/prefs.js";
import { readOptions, settleConflicts, writeOptions } from "../lib/rules-form.js";
import { start } from "../lib/start.js";
import { say, sayAs, sayCount } from "../lib/words.js";

/** @import { NewSeat, NewTable } from "../protocol" */

const form = byId("setup", HTMLFormElement);
const editions = [...form.querySelectorAll("input")].filter(({ name }) => name === "edition");
const edition = () => editions.find(({ checked }) => checked) ?? editions[0];
const editionOptions = () => facts.editions[edition().value].options;
const who = (/** @type {string} */ colour) =>
  /** @type {HTMLSelectElement} */ (form.elements.namedItem(`${colour}-who`));

// The referee's "Play from here" brings a position and its rules.
const { position, ...given } = Object.fromEntries(new URLSearchParams(location.search));

/** @returns {NewSeat[]} */
function readSeats() {
  return COLOURS.filter((colour) => who(colour).value !== "none").map((colour) => {
    const [kind, bot] = who(colour).value.split(":");
    const [name, animal] = [
      field(form, `${colour}-name`).value,
      field(form, `${colour}-animal`).value || null,
    ];
    return /** @type {NewSeat} */ (
      kind === "person" ? { colour, kind, name, animal } : { colour, kind, bot }
    );
  });
}

/**
 * @param {string} colour
 * @param {Omit<NewSeat, "colour"> | undefined} seat
 */
function writeSeat(colour, seat) {
  who(colour).value = seat?.bot ? `bot:${seat.bot}` : (seat?.kind ?? "none");
  field(form, `${colour}-name`).value = seat?.name ?? "";
  if (seat?.animal) field(form, `${colour}-animal`).value = seat.animal;
}

/** Two players get two colours each, on opposite corners. */
function pairUp() {
  const seats = readSeats();
  COLOURS.forEach((colour, index) => {
    const partner = seats.find((seat) => seat.colour === COLOURS[(index + 2) % 4]);
    if (seats.length === 2) writeSeat(colour, seats[index % 2]);
    else if (who(colour).value === "none") writeSeat(colour, partner);
  });
}

function refresh() {
  for (const colour of COLOURS) {
    const select = who(colour);
    const card = /** @type {HTMLElement} */ (select.closest(".seat-card"));
    const [person, note] = card.querySelectorAll(".person, p");
    card.classList.toggle("empty", select.value === "none");
    person.toggleAttribute("hidden", select.value !== "person");
    const [kind, bot] = select.value.split(":");
    const guest = kind === "open" ? say("You get a link to send when the game is set up.") : "";
    const label = facts.levels[bot]?.blurb;
    note.textContent = label ? sayAs("a label as a sentence", "{label}.", { label }) : guest;
  }
  for (const card of editions) {
    const minutes = facts.editions[card.value].minutes[Math.max(readSeats().length, 2) - 2];
    const label = card.parentElement?.querySelector(".minutes");
    if (label) label.textContent = sayCount("about {count} min", "about {count} min", minutes);
  }
}

form.addEventListener("change", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  if (name === "edition") writeOptions(form, editionOptions());
  if (name === "teams" && value === "true") pairUp();
  byId("problem").textContent = settleConflicts(form, name);
  refresh();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const seats = readSeats();
  /** @type {NewTable} */
  const request = {
    edition: edition().value,
    options: readOptions(form),
    seats,
    position,
    pace: /** @type {NewTable["pace"]} */ (field(form, "pace").value),
    hints: field(form, "hints").checked,
  };
  const started = () => position || remember({ lastSetUp: { request } });
  if (seats.length >= facts.fewest_seats) attempt(byId("problem"), () => start(request, started));
  else
    byId("problem").textContent = say("That is too few players for a game. Add a person or a bot.");
});

const last = prefs.lastSetUp?.request;
/** @type {NewSeat[]} */
const seats = last?.seats ?? [
  { colour: "red", kind: "person", name: prefs.name },
  { colour: "blue", kind: "bot", bot: "tactical" },
];
field(form, "edition").value = given.edition ?? last?.edition ?? "classic";
writeOptions(form, { ...editionOptions(), ...(given.edition ? given : last?.options) });
field(form, "pace").value = last?.pace ?? "normal";
field(form, "hints").checked = last?.hints ?? true;
byId("from-position").hidden = !position;
byId("rules").hidden = Boolean(position);

/** @param {import("../protocol").BoardView} [board] A position's board says who is playing. */
function showSeats(board) {
  for (const colour of COLOURS) {
    const seat = seats.find((each) => each.colour === colour);
    const absent = Boolean(board && !(colour in board.pegs));
    writeSeat(colour, absent ? undefined : (seat ?? (board && { kind: "person" })));
    who(colour).closest(".seat-card")?.toggleAttribute("hidden", absent);
  }
  refresh();
  form.hidden = false;
}

if (position) {
  referee.sketch({ position }).then(
    ({ board }) => showSeats(board),
    (error) => {
      showSeats();
      byId("problem").textContent = error.message;
    },
  );
} else {
  showSeats();
}
