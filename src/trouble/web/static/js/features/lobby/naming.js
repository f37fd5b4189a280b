/** Saying who plays a seat: joining, correcting a name, and giving way to someone else. */

import { opposite } from "../../board/geometry.js";
import { say } from "../../i18n/words.js";
import { byId, field } from "../../ui/dom.js";
import { loadFamily } from "../family/load.js";
import { seatsElsewhere } from "../play/viewer.js";
import { confirmRenaming } from "../setup/identity.js";
import { occupantIn, occupantOf, personIn } from "../setup/seat-plan.js";
import { PlayerForm } from "./player-form.js";

/** @import { PersonView, SeatView } from "../../api/protocol" */
/** @import { Viewer } from "../play/viewer.js" */
/** @import { Occupant } from "../setup/seat-plan.js" */

/** @param {Occupant} player Returns the fields that `sit` and `rename` take. */
const fieldsOf = ({ name, animal, little, person }) => ({ name, animal, little, person });

export class Naming {
  /** @type {PersonView[]} */
  #people = [];
  /** @type {Viewer | undefined} */
  #viewer;
  /** The seats for which the family was last loaded. Whoever sits down may be new to it. */
  #loadedFor = "";
  /** @type {SeatView | undefined} This device's only seat, as it was when it was left. */
  #left;
  /** A face or "Someone else" has been tapped, so the join form is no longer filled in for them. */
  #isTouched = false;
  #isJoining = false;
  /** @type {{seat: SeatView, someoneElse: boolean} | undefined} */
  #renaming;
  #joinForm = new PlayerForm(byId("join", HTMLFormElement), () => {
    this.#isTouched = true;
    const [first, second] = byId("join-buttons").querySelectorAll("button");
    if (second) first.focus();
    else first?.click();
  });
  #renameForm = new PlayerForm(byId("rename", HTMLFormElement), () => this.#rename());
  #command;

  /** @param {import("../play/table.js").Command} command */
  constructor(command) {
    this.#command = command;
    const [join, rename] = [this.#joinForm.element, this.#renameForm.element];
    join.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (this.#isJoining) return;
      this.#isJoining = true;
      await this.#join(event.submitter?.dataset.seat || null);
      this.#isJoining = false;
    });
    byId("join-other").addEventListener("click", () => {
      this.#isTouched = true;
      this.#joinForm.fill();
      field(join, "name").focus();
    });
    rename.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#rename();
    });
    byId("rename-other").addEventListener("click", () => {
      if (this.#renaming) this.openRenaming(this.#renaming.seat, true);
    });
  }

  /** @param {Viewer} viewer */
  async show(viewer) {
    const [{ table, you, may }, before] = [viewer, this.#viewer];
    this.#viewer = viewer;
    const left = before?.you.seats.length === 1 && !you.seats.length && before.you.seats[0];
    const seat = before?.table.seats.find(({ colour }) => colour === left);
    if (seat && may("sit", seat.colour)) this.#left = seat;
    const open = table.seats.filter(({ colour }) => may("sit", colour));
    const seats = JSON.stringify([table.seats.map(occupantIn), you.seats, open.length]);
    if (!open.length) this.#loadedFor = "";
    if (seats === this.#loadedFor || !open.length) return;
    this.#loadedFor = seats;
    await this.#load();
    // Which open seat will be taken is not known yet, so in teams nobody counts as a rival.
    const seated = this.#seated();
    const free = this.#people.filter((person) => !seated.includes(person));
    this.#joinForm.setFamily(this.#people, table.options.teams ? [] : seated, free);
    let likely = this.#left ? this.#playerIn(this.#left) : free[0] && occupantOf(free[0]);
    // A seat that was handed over keeps its player. An empty form leaves any of several as it is.
    if (table.phase !== "lobby" && open.some(({ named, animal }) => named || animal))
      likely = open.length === 1 ? this.#playerIn(open[0]) : { kind: "person" };
    if (!this.#isTouched && !this.#joinForm.isChanged) this.#joinForm.fill(likely);
  }

  /**
   * @param {SeatView} seat
   * @param {boolean} someoneElse
   */
  async openRenaming(seat, someoneElse) {
    await this.#load();
    this.#renaming = { seat, someoneElse };
    const [form, dialog] = [this.#renameForm, byId("renaming", HTMLDialogElement)];
    const partner = this.#viewer?.table.options.teams ? opposite(seat.colour) : "";
    const seated = this.#seated();
    const others = someoneElse ? this.#people.filter((person) => !seated.includes(person)) : [];
    form.setFamily(this.#people, this.#seated(seat.colour, partner), others);
    form.element.dataset.colour = seat.colour;
    form.fill(someoneElse ? undefined : this.#playerIn(seat));
    byId("renaming-title").textContent = someoneElse ? say("Who is playing?") : say("Change name");
    byId("rename-other").hidden = someoneElse;
    if (!dialog.open) dialog.showModal();
    else form.element.querySelector(".people")?.querySelector("button")?.focus();
    if (!dialog.contains(document.activeElement) || byId("rename-other").matches(":focus"))
      field(form.element, "name").focus();
  }

  /** The forms work without the family: the server still knows whom a name means. */
  async #load() {
    this.#people = (await loadFamily().catch(() => null))?.people ?? this.#people;
  }

  /** @param {SeatView} seat One of the family's. It shows "Sam 2" if a guest is called Sam too. */
  #playerIn(seat) {
    const shown = occupantIn(seat);
    const plain = { ...shown, name: shown.name?.replace(/ \d$/, "") };
    return !personIn(shown, this.#people) && personIn(plain, this.#people) ? plain : shown;
  }

  /** @param {string[]} except Returns the family's people who sit in any other colour. */
  #seated(...except) {
    if (!this.#viewer) return [];
    const { table, you } = this.#viewer;
    const here = table.seats.filter(({ colour }) => you.seats.includes(colour));
    return [...here, ...seatsElsewhere(this.#viewer)]
      .filter(({ colour }) => !except.includes(colour))
      .flatMap((seat) => personIn(this.#playerIn(seat), this.#people) ?? []);
  }

  /** @param {string | null} colour */
  async #join(colour) {
    const form = this.#joinForm;
    const { player } = form;
    if (form.isRival) return field(form.element, "name").focus();
    if (!(await confirmRenaming(player, this.#people))) return;
    if (!(await this.#command("sit", { ...fieldsOf(player), colour }))) return;
    form.fill();
    [this.#isTouched, this.#left] = [false, undefined];
    byId("joining", HTMLDialogElement).close();
  }

  async #rename() {
    const form = this.#renameForm;
    if (!this.#renaming) return;
    if (form.isRival) return field(form.element, "name").focus();
    const { seat, someoneElse } = this.#renaming;
    const { player, person } = form;
    // A name that is another's in the family is no correction.
    const someone_else =
      someoneElse || Boolean(person && player.person && person.id !== player.person);
    // For someone else, what is typed never corrects anyone.
    const fields = { ...fieldsOf(player), person: null, colour: seat.colour, someone_else };
    if (await this.#command("rename", fields)) byId("renaming", HTMLDialogElement).close();
  }
}
