/** The list of seats, with what this device may do to each, and the form for taking one. */

import { opposite } from "../../board/geometry.js";
import { listOf, say, sayAs } from "../../i18n/words.js";
import { button, byId, field, html, redraw, token } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { faceOf } from "../../ui/pictures.js";
import { question } from "../../ui/question.js";
import { lookOf, nameOf, statusOf } from "../play/seats.js";
import { seatsElsewhere } from "../play/viewer.js";
import { Naming } from "./naming.js";

/** @import { SeatView } from "../../api/protocol" */
/** @import { Viewer } from "../play/viewer.js" */
/** @import { Command } from "../play/table.js" */

/** The commands for a seat, in the order of their buttons. */
const ACTIONS = /** @type {const} */ ([
  ["sit", say("Sit here")],
  ["rename", say("Change name")],
  ["other", say("Someone else is playing")], // This is `rename` too.
  ["lend", say("Let a bot play")],
  ["reclaim", sayAs("a seat", "Take back")],
  // Translators: open a seat, so that another device can take it.
  ["open", say("Hand over")],
  ["remove", say("Remove")],
]);

export class Seating {
  /** The seat whose own button opened the form. Otherwise, any will do. */
  #wanted = "";
  #naming;
  #context;

  /** @param {import("../play/table.js").Context} context */
  constructor(context) {
    this.#context = context;
    this.#naming = new Naming(context.command);
  }

  /** @param {Viewer} viewer */
  show(viewer) {
    const { command, notice } = this.#context;
    const { table, you, may } = viewer;
    this.#naming.show(viewer);
    const open = table.seats.filter(({ colour }) => may("sit", colour));
    // Before the game any seat will do, so two guests who tap at once both get one.
    if (!open.some(({ colour }) => colour === this.#wanted)) this.#wanted = "";
    const likely = open
      .filter(({ colour }) => !this.#wanted || colour === this.#wanted)
      .slice(0, 1);
    const offered = table.phase === "lobby" ? likely : open;
    redraw(byId("join-buttons"), [offered, table.phase, this.#wanted], () =>
      offered.map(({ colour, name }) => {
        const only = table.phase !== "lobby" && colour;
        const attributes = {
          class: "huge",
          "data-colour": colour,
          "data-seat": only || this.#wanted,
        };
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
    const elsewhere = seatsElsewhere(viewer);
    const offers = table.seats.map(({ colour }) => ACTIONS.map(([action]) => may(action, colour)));
    redraw(byId("seat-list"), [table.seats, table.phase, you, offers], () =>
      table.seats.map((seat) => {
        const mine = you.seats.includes(seat.colour);
        const notes = [
          facts.colours[seat.colour].word,
          mine && say("on this device"),
          elsewhere.includes(seat) && say("on another of your devices"),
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
      you.seats.length || you.host || open.length || elsewhere.length || table.phase === "lobby"
        ? ""
        : say(
            "Lost your seat? Bring your family to this device from the front page, or ask the host for your own link, under Menu and Invite.",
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
    const rename = () => this.#naming.openRenaming(seat, false);
    const other = () => this.#naming.openRenaming(seat, true);
    const work = { sit, rename, other, lend, reclaim, open: handOver, remove };
    /** @type {Record<string, string | false>} */
    const labels = {
      open: leaving && say("Leave my seat"),
      reclaim: seatsElsewhere(viewer).includes(seat) && say("Play here"),
    };
    const offered = ACTIONS.filter(([key]) => viewer.may(key === "other" ? "rename" : key, colour));
    return offered.map(([action, usual]) => {
      const label = labels[action] || usual;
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
