/** A form for a player's name and animal, which also offers the family's people by their faces. */

import { pickAnimal } from "../../ui/animal-picker.js";
import { field, html, redraw } from "../../ui/dom.js";
import { faceOf } from "../../ui/pictures.js";
import { calledBy, noteOnName, seatedTwice } from "../setup/identity.js";
import { occupantOf, personIn } from "../setup/seat-plan.js";

/** @import { PersonView } from "../../api/protocol" */
/** @import { Occupant } from "../setup/seat-plan.js" */

export class PlayerForm {
  /** @type {PersonView[]} The family. */
  #people = [];
  /** @type {PersonView[]} Those of them who are playing against this seat. */
  #rivals = [];
  /** @type {string | null | undefined} The id of the person whom the form was filled in for. */
  #person;
  /** The animal that was ticked before the latest tap. */
  #animal = "";
  #filled;
  #picked;

  /**
   * @param {HTMLFormElement} element
   * @param {() => void} picked Called when a face has been tapped, and has filled the form in.
   */
  constructor(element, picked) {
    this.element = element;
    this.#picked = picked;
    this.#filled = JSON.stringify(["", null, false]);
    element.addEventListener("input", () => this.#explain());
    // A second tap on an animal clears it, which a radio button does not do by itself.
    element.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLInputElement) || target.name !== "animal") return;
      target.checked = target.value !== this.#animal;
      this.#animal = target.checked ? target.value : "";
      this.#explain();
    });
  }

  /** @returns {Occupant} */
  get player() {
    const [name, little] = [field(this.element, "name"), field(this.element, "little")];
    const animal = /** @type {Occupant["animal"]} */ (field(this.element, "animal").value || null);
    const own = this.#people.find(({ id }) => id === this.#person);
    // With no name, another animal is another person, except where a name is being corrected.
    const isOther = this.element.id === "join" && !name.value.trim() && animal !== own?.animal;
    const person = isOther ? null : this.#person;
    return { kind: "person", name: name.value, animal, little: little.checked, person };
  }

  /** Whom the form means, as it stands. */
  get person() {
    return personIn(this.player, this.#people);
  }

  /** Whether it differs from how it was last filled in. */
  get isChanged() {
    return this.#contents !== this.#filled;
  }

  get #contents() {
    const { name, animal, little } = this.player;
    return JSON.stringify([name, animal, little]);
  }

  /** Whether it means someone who has a seat against this one. Its note says so. */
  get isRival() {
    return this.#rivals.some(({ id }) => id === this.person?.id);
  }

  /** @param {Occupant} [player] Without one, the form is emptied. */
  fill(player) {
    this.element.reset();
    const person = personIn(player, this.#people);
    this.#person = person?.id;
    this.#animal = player?.animal ?? "";
    pickAnimal(this.element, this.#animal, person?.earned);
    field(this.element, "name").value = player?.name ?? "";
    field(this.element, "little").checked = Boolean(player?.little);
    this.#filled = this.#contents;
    this.#explain();
  }

  /**
   * @param {PersonView[]} people
   * @param {PersonView[]} rivals
   * @param {PersonView[]} offered Those whose faces are shown.
   */
  setFamily(people, rivals, offered) {
    [this.#people, this.#rivals] = [people, rivals];
    redraw(this.#part(".people"), offered, () =>
      offered.map((person) => {
        const face = faceOf({ colour: person.colour, face: person.animal, outfit: person.outfit });
        const attributes = { type: "button", id: `${this.element.id}-${person.id}` };
        const button = html("button", attributes, face, html("bdi", {}, calledBy(person)));
        button.addEventListener("click", () => {
          this.fill(occupantOf(person));
          this.#picked();
        });
        return button;
      }),
    );
    this.#explain();
  }

  #explain() {
    const { person, player } = this;
    const isTwice = person && this.isRival;
    const words = isTwice ? seatedTwice(calledBy(person)) : noteOnName(player, this.#people);
    const note = this.#part(".name-note");
    if (note.textContent !== words) note.textContent = words;
    note.classList.toggle("problem", Boolean(isTwice));
    if (this.element.id === "join") this.#part(".someone-else").hidden = !player.person;
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.element.querySelector(selector));
  }
}
