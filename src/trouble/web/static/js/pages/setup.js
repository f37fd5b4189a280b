/** Choosing the players and the rules. */

import { COLOURS } from "../board/geometry.js";
import { attempt } from "../lib/api.js";
import { byId, field } from "../lib/dom.js";
import { prefs, remember } from "../lib/prefs.js";
import { readOptions, writeOptions } from "../lib/rules-form.js";
import { capital } from "../lib/seats.js";
import { start } from "../lib/start.js";

/** @import { NewSeat, NewTable } from "../protocol" */

const form = byId("setup", HTMLFormElement);
const editions = [...form.querySelectorAll("input")].filter(({ name }) => name === "edition");
const edition = () => editions.find(({ checked }) => checked) ?? editions[0];
const editionOptions = () => JSON.parse(edition().dataset.options ?? "{}");
const who = (/** @type {string} */ colour) =>
  /** @type {HTMLSelectElement} */ (form.elements.namedItem(`${colour}-who`));

// The referee's "Play from here" brings a position and its rules.
const { position, ...given } = Object.fromEntries(new URLSearchParams(location.search));
const inPosition = COLOURS.filter((colour) => position?.toLowerCase().match(`${colour}\\s*=`));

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
    const guest = select.value === "open" ? "You get a link to send when the game is set up." : "";
    note.textContent = select.selectedOptions[0]?.dataset.blurb ?? guest;
  }
  for (const card of editions) {
    const minutes = card.dataset.minutes?.split(" ")[Math.max(readSeats().length, 2) - 2];
    const label = card.parentElement?.querySelector(".minutes");
    if (label) label.textContent = `about ${minutes} min`;
  }
}

form.addEventListener("change", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  if (name === "edition") writeOptions(form, editionOptions());
  if (name === "teams" && value === "true") pairUp();
  // These two cannot go together, so the one just chosen wins.
  const { one, exact_finish } = readOptions(form);
  if (one === "others_enter" && exact_finish === "true") {
    writeOptions(form, name === "one" ? { exact_finish: false } : { one: "move" });
    byId("problem").textContent =
      "“Others come out” cannot go with an exact count, or a peg that needs a 1 could never finish. The other rule was changed.";
  } else {
    byId("problem").textContent = "";
  }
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
  const names = seats.map(({ colour, kind, name, animal }) =>
    kind === "open"
      ? "a guest"
      : (who(colour).selectedOptions[0].dataset.title ?? (name || capital(animal ?? colour))),
  );
  const summary = `${edition().dataset.title}: ${[...new Set(names)].join(", ")}`;
  attempt(byId("problem"), async () => {
    if (seats.length < 2)
      throw new Error("A game needs at least two players. Add a person or a bot.");
    await start(request, () => position || remember({ lastSetUp: { request, summary } }));
  });
});

const last = prefs.lastSetUp?.request;
/** @type {NewSeat[]} */
const seats = last?.seats ?? [
  { colour: "red", kind: "person", name: prefs.name },
  { colour: "blue", kind: "bot", bot: "tactical" },
];
field(form, "edition").value = given.edition ?? last?.edition ?? "classic";
writeOptions(form, { ...editionOptions(), ...(location.search ? given : last?.options) });
field(form, "pace").value = last?.pace ?? "normal";
field(form, "hints").checked = last?.hints ?? true;
for (const colour of COLOURS) {
  const seat = seats.find((each) => each.colour === colour);
  const absent = Boolean(position) && !inPosition.includes(colour);
  writeSeat(colour, absent ? undefined : (seat ?? (position ? { kind: "person" } : undefined)));
  who(colour).closest(".seat-card")?.toggleAttribute("hidden", absent);
}
byId("from-position").hidden = !position;
byId("rules").hidden = Boolean(position);
refresh();
form.hidden = false;
