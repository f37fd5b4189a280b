/** The list of seats, with what this device may do to each, and the form for taking one. */

import { opposite } from "../../board/geometry.js";
import { listOf, say, sayAs } from "../../i18n/words.js";
import { button, byId, field, html, redraw, token } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { faceOf } from "../../ui/pictures.js";
import { prefs, remember } from "../../ui/prefs.js";
import { question } from "../../ui/question.js";
import { lookOf, nameOf, statusOf } from "../play/seats.js";

/** @import { SeatView } from "../../api/protocol" */
/** @import { Viewer } from "../play/viewer.js" */
/** @import { Command } from "../play/table.js" */

/** The commands for a seat, in the order of their buttons. */
const ACTIONS = /** @type {const} */ ([
  ["sit", say("Sit here")],
  ["rename", say("Change name")],
  ["lend", say("Let a bot play")],
  ["reclaim", sayAs("a seat", "Take back")],
  // Translators: open a seat, so that another device can take it.
  ["open", say("Hand over")],
  ["remove", say("Remove")],
]);

/** @param {HTMLFormElement} form */
function playerIn(form) {
  const [name, animal] = [field(form, "name").value, field(form, "animal").value || null];
  return { name, animal, little: field(form, "little").checked };
}

/**
 * @param {HTMLFormElement} form
 * @param {SeatView} seat
 */
function fillIn(form, { name, named, animal, little }) {
  form.reset();
  form.dataset.picked = animal ?? "";
  field(form, "name").value = named ? name : "";
  field(form, "animal").value = animal ?? "";
  field(form, "little").checked = Boolean(little);
}

/**
 * Replace the old name in this device's preferences, so that its next game has the new one.
 * @param {string | undefined} was
 * @param {ReturnType<typeof playerIn>} player
 * @param {boolean} onlySeat Whether this device has no other seat.
 */
function rememberRenaming(was, player, onlySeat) {
  const isOld = (name = "") => name.trim().replace(/\s+/g, " ") === was;
  // When two players have one name, it is shown with a number.
  const isNumbered = onlySeat && was?.replace(/ \d$/, "") === prefs.name.trim();
  if (isOld(prefs.name) || isNumbered) remember({ name: player.name });
  const last = prefs.lastSetUp;
  const seats = last?.request?.seats.filter((seat) => isOld(seat.name)) ?? [];
  for (const seat of seats) Object.assign(seat, player);
  if (seats.length) remember({ lastSetUp: last });
}

/** @param {SeatView} seat */
function openRenaming(seat) {
  const form = byId("rename", HTMLFormElement);
  fillIn(form, seat);
  Object.assign(form.dataset, { colour: seat.colour, was: seat.name });
  byId("renaming", HTMLDialogElement).showModal();
}

export class Seating {
  /** The seat whose own button opened the form. Otherwise, any will do. */
  #wanted = "";
  /** @type {SeatView[]} This device's seats. */
  #held = [];
  #context;

  /** @param {import("../play/table.js").Context} context */
  constructor(context) {
    this.#context = context;
    const { command } = context;
    const form = byId("join", HTMLFormElement);
    const own = byId("rename", HTMLFormElement);
    let joining = false;
    field(form, "name").value = prefs.name;
    // A second tap on an animal clears it, which a radio button does not do by itself.
    for (const each of [form, own])
      each.addEventListener("click", ({ target }) => {
        if (!(target instanceof HTMLInputElement) || target.name !== "animal") return;
        target.checked = target.value !== each.dataset.picked;
        each.dataset.picked = target.checked ? target.value : "";
      });
    own.addEventListener("submit", async (event) => {
      event.preventDefault();
      const player = playerIn(own);
      if (!(await command("rename", { ...player, colour: own.dataset.colour }))) return;
      rememberRenaming(own.dataset.was, player, this.#held.length === 1);
      byId("renaming", HTMLDialogElement).close();
    });
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (joining) return;
      joining = true;
      const [player, colour] = [
        playerIn(form),
        event.submitter?.dataset.only ?? (this.#wanted || null),
      ];
      const isFirstHere = !this.#held.length;
      if (await command("sit", { ...player, colour })) {
        if (!prefs.name || (isFirstHere && player.name.trim())) remember({ name: player.name });
        form.reset();
        form.dataset.picked = "";
        byId("joining", HTMLDialogElement).close();
      }
      joining = false;
    });
  }

  /** @param {Viewer} viewer */
  show(viewer) {
    const { command, notice } = this.#context;
    const { table, you, may } = viewer;
    // A player who has just left a seat finds the form filled in, to take it back.
    if (this.#held.length === 1 && !you.seats.length)
      fillIn(byId("join", HTMLFormElement), this.#held[0]);
    this.#held = table.seats.filter(({ colour }) => you.seats.includes(colour));
    const open = table.seats.filter(({ colour }) => may("sit", colour));
    // Before the game any seat will do, so two guests who tap at once both get one.
    if (!open.some(({ colour }) => colour === this.#wanted)) this.#wanted = "";
    const likely = open
      .filter(({ colour }) => !this.#wanted || colour === this.#wanted)
      .slice(0, 1);
    const offered = table.phase === "lobby" ? likely : open;
    redraw(byId("join-buttons"), [offered, table.phase], () =>
      offered.map(({ colour, name }) => {
        const only = table.phase !== "lobby" && colour;
        const attributes = { class: "huge", "data-colour": colour, "data-only": only };
        return html(
          "button",
          attributes,
          only ? say("Take {name}'s seat", { name }) : say("Join the game"),
        );
      }),
    );
    byId("join").dataset.colour = offered[0]?.colour ?? "red";
    const joining = byId("joining", HTMLDialogElement);
    if (!open.length && joining.open) {
      joining.close();
      if (!you.seats.length)
        notice.flash(say("The last seat has just been taken. You can watch the game."));
    }
    const offers = table.seats.map(({ colour }) => ACTIONS.map(([action]) => may(action, colour)));
    redraw(byId("seat-list"), [table.seats, table.phase, you, offers], () =>
      table.seats.map((seat) => {
        const mine = you.seats.includes(seat.colour);
        const notes = [
          facts.colours[seat.colour].word,
          mine && say("on this device"),
          // Translators: a small tag on the player who set up the table, for any gender.
          seat.host && say("host"),
          statusOf(seat),
          seat.head_start && say("head start"),
        ];
        const about = html("small", {}, listOf(notes.flatMap((note) => note || [])));
        const name =
          seat.kind === "open" && table.phase === "lobby" ? say("Waiting…") : nameOf(seat);
        const who = html("span", { class: "who" }, html("strong", {}, name), about);
        return html(
          "li",
          { "data-chair": seat.colour },
          seat.kind === "open" ? token(seat.colour) : faceOf(lookOf(table.seats, seat.colour)),
          who,
          html("span", { class: "row" }, ...this.#buttons(seat, viewer)),
        );
      }),
    );
    offerBothColours(viewer, command);
    byId("seat-help").textContent =
      you.seats.length || you.host || open.length || table.phase === "lobby"
        ? ""
        : say(
            "Lost your seat? Ask the host to choose Menu, Players and bots, Hand over. A button for you then appears here.",
          );
  }

  /**
   * @param {SeatView} seat
   * @param {Viewer} viewer
   */
  #buttons(seat, viewer) {
    const { command } = this.#context;
    const { colour, kind, name } = seat;
    const leaving = viewer.you.seats.length === 1 && viewer.you.seats[0] === colour;
    const handOver = async () => {
      const title = leaving ? say("Leave your seat?") : say("Hand over {name}'s seat?", { name });
      const text = say(
        "The seat opens, and the next device to take it from the game's link plays it.",
      );
      if (await question(title, text, [["open", say("Open the seat")]]))
        command("open", { colour });
    };
    const lend = async () => {
      const text =
        kind === "open" ? "" : say("{name} can have the seat back at any time.", { name });
      const chosen = await question(
        say("Which bot?"),
        text,
        Object.entries(facts.levels).map(([bot, { name, title, blurb }]) => [
          bot,
          faceOf({ colour, face: bot }),
          say("{name} ({level}): {description}", { name, level: title, description: blurb }),
        ]),
      );
      if (chosen) command("lend", { colour, bot: chosen });
    };
    const sit = () => {
      this.#wanted = colour;
      this.show(viewer);
      const dialog = byId("join").closest("dialog");
      dialog ? dialog.showModal() : field(byId("join", HTMLFormElement), "name").focus();
    };
    const reclaim = () => command("reclaim", { colour });
    const remove = () => command("remove", { colour });
    const work = { sit, rename: () => openRenaming(seat), lend, reclaim, open: handOver, remove };
    return ACTIONS.filter(([action]) => viewer.may(action, colour)).map(([action, usual]) => {
      const label = action === "open" && leaving ? say("Leave my seat") : usual;
      // Translators: a button, and then the seat that it is for, as in "Hand over: blue".
      const spoken = say("{action}: {colour}", {
        action: label,
        colour: facts.colours[colour].word,
      });
      const attributes = { class: "small", id: `${colour}-${action}`, "aria-label": spoken };
      return button(label, work[action], attributes);
    });
  }
}

/**
 * In teams, a player whose partner's seat is open need not wait for one.
 * @param {Viewer} viewer
 * @param {Command} command
 */
function offerBothColours({ table, you, may }, command) {
  const alone = table.seats.find(
    ({ colour }) =>
      table.options.teams && you.seats.includes(colour) && may("sit", opposite(colour)),
  );
  byId("both-colours").hidden = !alone;
  if (!alone) return;
  const { colour, name, named, animal, little } = alone;
  byId("both-colours").onclick = () =>
    command("sit", { colour: opposite(colour), name: named ? name : "", animal, little });
}
