/** The list of seats, with what this device may do to each, and the form for taking one. */

import { button, byId, field, html, redraw, token } from "../lib/dom.js";
import { prefs, remember } from "../lib/prefs.js";
import { question } from "../lib/question.js";
import { nameOf, stateOf } from "../lib/seats.js";

/** @import { SeatView, TableView, You } from "../protocol" */
/** @import { Command } from "./controls.js" */

/** The seat whose own button opened the form. Otherwise, any will do. */
let wanted = "";

/** @param {Command} command */
export function connectJoining(command) {
  const form = byId("join", HTMLFormElement);
  let joining = false;
  field(form, "name").value = prefs.name;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (joining) return;
    joining = true;
    const [name, animal] = [field(form, "name").value, field(form, "animal").value || null];
    if (
      await command("sit", {
        name,
        animal,
        colour: event.submitter?.dataset.only ?? (wanted || null),
      })
    ) {
      if (!prefs.name) remember({ name });
      form.reset();
      byId("joining", HTMLDialogElement).close();
    }
    joining = false;
  });
}

/**
 * @param {TableView} table
 * @param {You} you
 * @param {Command} command
 */
export function showSeating(table, you, command) {
  const open = table.seats.filter((seat) => seat.kind === "open");
  // Before the game any seat will do, so two guests who tap at once both get one.
  if (!open.some(({ colour }) => colour === wanted)) wanted = "";
  const likely = open.filter(({ colour }) => !wanted || colour === wanted).slice(0, 1);
  const offered = table.phase === "lobby" ? likely : open;
  redraw(byId("join-buttons"), [offered, table.phase], () =>
    offered.map(({ colour, name }) => {
      const only = table.phase !== "lobby" && colour;
      const attributes = { class: "huge", "data-colour": colour, "data-only": only };
      return html(
        "button",
        attributes,
        token(colour),
        only ? `Take ${name}’s seat` : "Join the game",
      );
    }),
  );
  if (!open.length) byId("joining", HTMLDialogElement).close();
  redraw(byId("seat-list"), [table.seats, table.phase, you], () =>
    table.seats.map((seat) => {
      const mine = you.seats.includes(seat.colour);
      const notes = [seat.colour, mine && "on this device", seat.host && "host", stateOf(seat)];
      const about = html("small", {}, notes.filter(Boolean).join(", "));
      const name = seat.kind === "open" && table.phase === "lobby" ? "Waiting…" : nameOf(seat);
      const who = html("span", { class: "who" }, html("strong", {}, name), about);
      return html(
        "li",
        { "data-chair": seat.colour },
        token(seat.colour),
        who,
        html("span", { class: "row" }, ...actions(seat, table, you, command)),
      );
    }),
  );
  byId("seat-help").textContent =
    you.seats.length || you.host
      ? ""
      : "Lost your seat? Ask the host to choose Menu, Players and bots, Hand over. A button for you then appears here.";
}

/**
 * @param {SeatView} seat
 * @param {TableView} table
 * @param {You} you
 * @param {Command} command
 */
function actions(seat, table, you, command) {
  const { colour, kind, bot, away } = seat;
  const [mine, open, lobby] = [
    you.seats.includes(colour),
    kind === "open",
    table.phase === "lobby",
  ];
  const handOver = async () => {
    const text = "The seat opens, and the next device to take it from the game’s link plays it.";
    if (await question(`Hand over ${seat.name}’s seat?`, text, [["open", "Open the seat"]]))
      command("open", { colour });
  };
  const lend = async () => {
    /** @type {Array<[string, [string, string]]>} */
    const levels = JSON.parse(byId("seat-manager").dataset.levels ?? "[]");
    const text = open ? "" : `${seat.name} can have the seat back at any time.`;
    const chosen = await question(
      "Which bot?",
      text,
      levels.map(([name, [title, blurb]]) => [name, `${title}: ${blurb.toLowerCase()}`]),
    );
    if (chosen) command("lend", { colour, bot: chosen });
  };
  const sit = () => {
    wanted = colour;
    showSeating(table, you, command);
    const dialog = byId("join").closest("dialog");
    dialog ? dialog.showModal() : field(byId("join", HTMLFormElement), "name").focus();
  };
  const spare = table.seats.length > 2 && !table.options.teams;
  /** @type {Array<[unknown, string, () => unknown]>} */
  const offers = [
    [open, "Sit here", sit],
    [!bot && ((mine && !lobby) || (you.host && (open || away))), "Let a bot play", lend],
    [mine && bot, "Take back", () => command("reclaim", { colour })],
    [!open && (mine || you.host), "Hand over", handOver],
    [open && lobby && you.host && spare, "Remove", () => command("remove", { colour })],
  ];
  return offers
    .filter(([allowed]) => allowed)
    .map(([, label, action]) => {
      const id = `${colour}-${label.replaceAll(" ", "-")}`;
      return button(label, action, { class: "small", id, "aria-label": `${label}: ${colour}` });
    });
}
