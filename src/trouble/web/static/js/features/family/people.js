/** The family's people, and the dialog in which one is changed, joined with another or removed. */

import { api } from "../../api/index.js";
import { say } from "../../i18n/words.js";
import { isRefusal, runAction } from "../../ui/action.js";
import { pickAnimal } from "../../ui/animal-picker.js";
import { byId, field, html, redraw } from "../../ui/dom.js";
import { faceOf, figureOf, icon, picture } from "../../ui/pictures.js";
import { pictured, question } from "../../ui/question.js";
import { lookOfPerson, nameOf, pairOf, scoreOf } from "./looks.js";

/** @import { PersonChange, PersonView } from "../../api/protocol" */

/** @param {string} name Returns what two spellings of one name have in common. */
const folded = (name) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toUpperCase();

export class People {
  #dialog = byId("person", HTMLDialogElement);
  #form = byId("person-form", HTMLFormElement);
  #reload;
  /** @type {PersonView[]} */
  #all = [];
  /** @type {PersonView | undefined} As they were when the dialog was opened. */
  #editing;

  /** @param {() => Promise<void>} reload Fetches the family, and calls `show`. */
  constructor(reload) {
    this.#reload = reload;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#change((person) => this.#save(person));
    });
    byId("join-person").addEventListener("click", () => this.#change((one) => this.#join(one)));
    byId("remove-person").addEventListener("click", () => this.#change(remove));
  }

  /** @param {PersonView[]} people */
  show(people) {
    this.#all = people;
    byId("nobody").hidden = people.length > 0;
    byId("people").hidden = !people.length;
    const items = () => people.map((person) => this.#item(person));
    redraw(byId("people"), people, items, byId("family-title"));
  }

  /** @param {PersonView} person */
  #item(person) {
    const opener = html(
      "button",
      { id: `person-${person.id}`, "aria-haspopup": "dialog" },
      html(
        "span",
        { class: "stand" },
        figureOf(lookOfPerson(person)),
        icon("pencil"),
        person.little && picture("chick"),
      ),
      html("b", {}, html("bdi", {}, nameOf(person))),
      html("small", {}, scoreOf(person)),
    );
    opener.addEventListener("click", () => this.#open(person));
    return html("li", {}, opener);
  }

  /** @param {PersonView} person */
  #open(person) {
    this.#editing = person;
    this.#form.reset();
    this.#form.dataset.colour = person.colour;
    field(this.#form, "name").value = person.name;
    pickAnimal(this.#form, person.animal ?? "", person.earned);
    field(this.#form, "little").checked = person.little;
    byId("person-problem").textContent = "";
    byId("join-person").hidden = this.#all.length < 2;
    this.#dialog.showModal();
  }

  /** @param {(person: PersonView) => Promise<boolean>} work Returns whether it was done. */
  #change(work) {
    runAction(byId("person-problem"), async () => {
      if (!this.#editing || !(await work(this.#editing))) return;
      this.#dialog.close();
      await runAction(byId("problem"), this.#reload, {});
    });
  }

  /** @param {PersonView} person */
  async #save(person) {
    const name = field(this.#form, "name").value;
    const animal = /** @type {PersonView["animal"]} */ (field(this.#form, "animal").value || null);
    const little = field(this.#form, "little").checked;
    // Only what was changed here is sent, so that a change from another device stays.
    /** @type {PersonChange} */
    const change = {
      ...(name !== person.name && { name }),
      ...(animal !== person.animal && { animal }),
      ...(little !== person.little && { little }),
    };
    try {
      await api.changePerson(person.id, change);
      return true;
    } catch (error) {
      if (!isRefusal(error, "taken")) throw error;
      await this.#reload();
      const namesake = this.#others(person).find(
        (other) => folded(other.name) === folded(name) && (other.name || other.animal === animal),
      );
      if (!namesake || !(await joinIfAgreed(namesake, person, [namesake]))) throw error;
      return true;
    }
  }

  /** @param {PersonView} person */
  async #join(person) {
    const others = this.#others(person);
    const chosen = await question(
      say("Who is the same person?"),
      say("Two players become one: {name}, and whoever you pick.", { name: nameOf(person) }),
      others.map((other) => [other.id, answerWith(other, html("bdi", {}, nameOf(other)))]),
    );
    const other = others.find(({ id }) => id === chosen);
    return other ? joinIfAgreed(person, other, [person, other]) : false;
  }

  /** @param {PersonView} person */
  #others(person) {
    return this.#all.filter(({ id }) => id !== person.id);
  }
}

/** @type {(person: PersonView, words: Node | string) => HTMLElement} */
const answerWith = (person, words) => pictured(faceOf(lookOfPerson(person)), words);

/**
 * @param {PersonView} one
 * @param {PersonView} other
 * @param {PersonView[]} keepable Those of the two whose name and animal may stay.
 */
async function joinIfAgreed(one, other, keepable) {
  const text = html(
    "span",
    { class: "stack" },
    pairOf([one, scoreOf(one)], [other, scoreOf(other)]),
    say("They become one player, with the wins and stickers of both. This cannot be undone."),
  );
  const kept = await question(
    say("Is this the same person?"),
    text,
    keepable.map((person) => [
      person.id,
      answerWith(person, say("Yes, keep the name {name}", { name: nameOf(person) })),
    ]),
  );
  if (kept) await api.joinPeople(kept, kept === one.id ? other.id : one.id);
  return Boolean(kept);
}

/** @param {PersonView} person */
async function remove(person) {
  const text = say("Their wins and stickers go for good: {name}", { name: nameOf(person) });
  const title = say("Remove this player?");
  const answer = await question(title, text, [["remove", say("Remove")]], say("Keep this player"));
  if (answer) await api.removePerson(person.id);
  return Boolean(answer);
}
