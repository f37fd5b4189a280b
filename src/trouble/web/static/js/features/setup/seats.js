/** The four seats, and the faces that a tap puts in the chosen seat. */

import { takesGuests } from "../../api/index.js";
import { COLOURS, opposite } from "../../board/geometry.js";
import { listOf, say } from "../../i18n/words.js";
import { byId, html, prefersReducedMotion, redraw, shrinkToFit } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { faceOf, figureOf, icon, picture } from "../../ui/pictures.js";
import { openWardrobe } from "../family/wardrobe.js";
import { calledBy, noteOnName, seatedTwice } from "./identity.js";
import {
  ANIMALS,
  isAhead,
  lookOf,
  nameFor,
  nameKey,
  occupantIn,
  occupantOf,
  personIn,
  unusedAnimal,
} from "./seat-plan.js";

/** @import { NewSeat, PersonView, SeatView } from "../../api/protocol" */
/** @import { Colour, SeatPlan, Occupant } from "./seat-plan.js" */
/** @import { Child } from "../../ui/dom.js" */

// A colour changes its form in other languages, so each has its own message.
const SEATS = {
  red: say("Red seat"),
  green: say("Green seat"),
  blue: say("Blue seat"),
  yellow: say("Yellow seat"),
};
const SIDES = /** @type {Colour[][]} */ ([
  ["red", "blue"],
  ["green", "yellow"],
]);

export class Seats {
  /** @type {readonly Colour[]} A game from a position may have fewer than four. */
  colours = COLOURS;
  /** @type {Colour} */
  chosen;
  /** @type {SeatView[]} At a table that is being changed, those who have joined it. */
  guests = [];
  /** @type {SeatView[]} The guests who are this family's own, on its other devices. */
  relatives = [];
  #changed;

  /**
   * @param {SeatPlan} plan
   * @param {PersonView[]} people
   * @param {(told?: string) => void} changed
   */
  constructor(plan, people, changed) {
    this.plan = plan;
    this.people = people;
    this.#changed = changed;
    this.chosen = COLOURS.find((colour) => plan.seats[colour]?.kind === "person") ?? "red";
    const name = byId("name", HTMLInputElement);
    name.addEventListener("input", () => this.change({ name: name.value }));
    name.addEventListener("keydown", ({ key }) => key === "Enter" && this.#seat().focus());
    byId("someone-else").addEventListener("click", () => {
      const animal = unusedAnimal(plan, this.people);
      plan.seats[this.chosen] = { kind: "person", name: "", animal };
      changed();
      name.focus();
    });
    byId("leave").addEventListener("click", () => {
      delete plan.seats[this.chosen];
      changed();
      this.#seat().focus();
    });
  }

  get occupant() {
    return this.plan.seats[this.chosen];
  }

  /** The seats whose person also has a seat against them. */
  get doubled() {
    const { seats, teams } = this.plan;
    /** @param {Occupant | undefined} seat */
    const who = (seat) =>
      seat?.kind === "person" ? (personIn(seat, this.people)?.id ?? nameKey(seat.name)) : "";
    const everyone = COLOURS.map((colour) => {
      const relative = this.relatives.find((guest) => guest === this.guestIn(colour));
      return who(relative ? occupantIn(relative) : seats[colour]);
    });
    return COLOURS.filter((colour, own) =>
      COLOURS.some((other, index) => {
        const isRival = other !== colour && !(teams && other === opposite(colour));
        return (
          isRival &&
          seats[colour]?.kind === "person" &&
          everyone[own] &&
          everyone[own] === everyone[index]
        );
      }),
    );
  }

  /** The names of the guests who have joined the table, and would have no seat. */
  get displaced() {
    const kept = COLOURS.map((colour) => this.guestIn(colour)?.name);
    return [...new Set(this.guests.map(({ name }) => name))].filter((name) => !kept.includes(name));
  }

  /** @param {Colour} colour One of those that are `doubled`. */
  whyDoubled(colour) {
    const seat = this.plan.seats[colour];
    return seatedTwice(calledBy(personIn(seat, this.people) ?? seat ?? {}));
  }

  /** @param {Partial<Occupant>} changes To whoever is in the chosen seat. */
  change(changes) {
    Object.assign(this.occupant ?? {}, changes);
    this.#changed();
  }

  /** @param {boolean} teams Two players sit side by side in teams, and opposite otherwise. */
  setTeams(teams) {
    const { seats } = this.plan;
    // One seat for guests stands for a whole side, which two different guests may have taken.
    for (const colour of COLOURS.filter((each) => !seats[each])) {
      const [own, partner] = [colour, opposite(colour)].map((each) => this.guestIn(each));
      if (own && partner && own.name !== partner.name)
        seats[colour] = { ...seats[partner.colour], kind: "open" };
    }
    const [one, other, third] = COLOURS.filter((colour) => seats[colour]);
    if (teams !== this.plan.teams && other && !third && teams === (other === opposite(one))) {
      const moved = teams ? COLOURS[COLOURS.indexOf(one) + 1] : opposite(one);
      seats[moved] = seats[other];
      delete seats[other];
      if (this.chosen === other) this.chosen = moved;
    }
    this.plan.teams = teams;
  }

  /** @param {NewSeat[]} seats The seats of the request that Start would send. */
  draw(seats) {
    const { plan, chosen, occupant } = this;
    redraw(byId("places"), [seats, plan, chosen, this.guests, this.people], () => {
      const place = (/** @type {Colour} */ colour) => this.#place(colour, seats);
      if (!plan.teams) return this.colours.map(place);
      return SIDES.map((side, index) => {
        const label = index ? say("The other team") : say("One team");
        return html(
          "div",
          { class: "side", role: "group", "aria-label": label },
          ...side.map(place),
        );
      });
    });
    byId("picker").dataset.colour = chosen;
    byId("picker-title").textContent = SEATS[chosen];
    redraw(byId("regulars"), [plan, chosen, this.people], () => this.#knownPlayers());
    redraw(byId("animals"), [plan, chosen], () => this.#animals());
    redraw(byId("others"), [plan, chosen], () => this.#others());

    const person = occupant?.kind === "person";
    const name = byId("name", HTMLInputElement);
    if (name.value !== (occupant?.name ?? "")) name.value = occupant?.name ?? "";
    name.hidden = byId("little").hidden = !person;
    byId("little").setAttribute("aria-pressed", `${Boolean(occupant?.little)}`);
    byId("leave").hidden = !occupant;
    const isDoubled = this.doubled.includes(chosen);
    const note = isDoubled ? this.whyDoubled(chosen) : noteOnName(occupant, this.people);
    if (byId("name-note").textContent !== note) byId("name-note").textContent = note;
    byId("someone-else").hidden = byId("dress-up").hidden = !personIn(occupant, this.people);
    byId("dress-up").onclick = () => this.#dressUp();
    byId("about-seat").hidden = person;
    byId("about-seat").textContent = this.#description();
  }

  #dressUp() {
    const { occupant, chosen } = this;
    const person = personIn(occupant, this.people);
    if (!occupant || !person) return;
    const rivals = Object.values(this.plan.seats).filter((seat) => seat !== occupant);
    const taken = rivals.map((seat) => seat.animal);
    const shown = { ...person, animal: occupant.animal ?? null, colour: chosen };
    openWardrobe(shown, taken, ({ animal, outfit }, kind) => {
      person.outfit = outfit;
      if (kind === "animal") person.animal = occupant.animal = animal;
      this.#changed();
    });
  }

  #seat(colour = this.chosen) {
    return byId(`seat-${colour}`);
  }

  /** @param {Colour} colour Returns its guest. One whose colour is gone takes another open one. */
  guestIn(colour) {
    const { seats, teams } = this.plan;
    const open = COLOURS.filter(
      (each) => (seats[each] ?? (teams ? seats[opposite(each)] : undefined))?.kind === "open",
    );
    const own = (/** @type {Colour} */ each) => this.guests.find((guest) => guest.colour === each);
    if (!open.includes(colour)) return undefined;
    const moved = this.guests.filter((guest) => !open.includes(guest.colour));
    return own(colour) ?? moved[open.filter((each) => !own(each)).indexOf(colour)];
  }

  #description() {
    const { occupant, plan, chosen } = this;
    const level = facts.levels[occupant?.bot ?? ""];
    if (level) return say("{level}: {manner}", { level: level.title, manner: level.blurb });
    if (occupant?.bot) return ownBot(occupant.bot);
    const guest = this.guestIn(chosen);
    if (guest)
      return say("{name} is on another device, and keeps this seat.", { name: guest.name });
    if (occupant) return say("You get a link to send when the game is set up.");
    if (plan.teams && plan.seats[opposite(chosen)])
      return say("One player has both colours. Tap a face to add a partner.");
    return say("Tap a face to put it in this seat.");
  }

  /**
   * @param {Colour} colour
   * @param {NewSeat[]} seats
   */
  #place(colour, seats) {
    const seat = seats.find((each) => each.colour === colour);
    const guest = this.guestIn(colour);
    const secondColour = seat && !guest && !this.plan.seats[colour];
    const known = personIn(seat, this.people);
    const spelt = known && known.id !== seat?.person && known.name; // "Sam", if "sam" was typed.
    const name = guest?.name ?? (spelt || (seat ? nameFor(seat) : say("Nobody")));
    // Translators: one player's second colour.
    const description = [secondColour ? say("{name} again", { name }) : name];
    // Translators: a small child, who gets a voice and help. For any gender.
    if (seat?.little) description.push(say("Little player"));
    if (isAhead(seat?.head_start)) description.push(say("Head start"));
    const place = html(
      "button",
      {
        id: `seat-${colour}`,
        class: `place ${seat ? "" : "empty"} ${secondColour ? "twin" : ""}`,
        "data-colour": colour,
        "aria-pressed": `${colour === this.chosen}`,
        "aria-label": say("{seat}: {player}", { seat: SEATS[colour], player: listOf(description) }),
      },
      seat
        ? figureOf(guest ? { ...guest, colour } : { ...lookOf(seat), outfit: known?.outfit })
        : icon("plus"),
      seat && shrinkToFit(html("bdi", {}, name)),
      html(
        "span",
        { class: "badges" },
        seat?.little && picture("chick"),
        isAhead(seat?.head_start) && picture("finish"),
      ),
    );
    place.addEventListener("click", () => {
      this.chosen = colour;
      this.#changed();
    });
    return place;
  }

  #knownPlayers() {
    return this.people.flatMap((player, index) => {
      // A player with no name is picked by their animal, if that is among the faces below.
      if (!player.name && ANIMALS.some((animal) => animal === player.animal)) return [];
      const at = this.#find((seat) => personIn(seat, this.people) === player);
      const face = faceOf({
        colour: at ?? this.chosen,
        face: player.animal,
        outfit: player.outfit,
      });
      return this.#face(
        `player-${index}`,
        at === this.chosen,
        [face, html("bdi", {}, calledBy(player))],
        () => {
          const { seats } = this.plan;
          if (at) {
            const moving = seats[at];
            if (at === this.chosen)
              return { ...moving, kind: "person", person: player.id, name: player.name };
            if (this.occupant) seats[at] = this.occupant;
            else delete seats[at];
            return moving;
          }
          const owner = this.#find((seat) => seat.animal === player.animal);
          const taken = player.animal && owner && owner !== this.chosen;
          return { ...occupantOf(player), animal: taken ? unusedAnimal(this.plan) : player.animal };
        },
      );
    });
  }

  #animals() {
    return ANIMALS.map((animal) => {
      const { name } = facts.animals[animal];
      const at = this.#find((seat) => seat.animal === animal);
      const own = at === this.chosen;
      const face = faceOf({ colour: at, face: animal }, own ? "glad" : "calm");
      const button = this.#face(animal, own, [face], () => {
        if (at && !own) {
          this.#changed(say("Somebody has that animal already. Pick another."));
          return void hop(this.#seat(at));
        }
        const person = this.occupant?.kind === "person" ? this.occupant : undefined;
        const picked = own ? null : animal;
        if (nameKey(person?.name)) return { ...person, kind: "person", animal: picked };
        // With no name, another animal is another person.
        const known = personIn({ kind: "person", animal: picked }, this.people);
        if (known) return { ...person, ...occupantOf(known) };
        return { ...person, kind: "person", name: "", animal: picked, person: null };
      });
      button.setAttribute("aria-label", name);
      if (at && !own) button.setAttribute("aria-disabled", "true");
      return button;
    });
  }

  #others() {
    const bots = Object.entries(facts.levels).map(([bot, level], index) => {
      const own = this.occupant?.bot === bot;
      const pips = html(
        "span",
        { class: "pips" },
        ...Array.from({ length: index + 1 }, () => html("i")),
      );
      const parts = [faceOf({ face: bot }, own ? "glad" : "calm"), pips];
      const button = this.#face(bot, own, parts, () => ({ kind: "bot", bot }));
      button.setAttribute(
        "aria-label",
        say("{name}, a bot: {level}", { name: level.name, level: level.title }),
      );
      return button;
    });
    const homemade = facts.own_bots.map((bot, index) => {
      const own = this.occupant?.bot === bot;
      const parts = [faceOf({ face: "clockwork" }, own ? "glad" : "calm"), html("bdi", {}, bot)];
      const button = this.#face(`own-bot-${index}`, own, parts, () => ({ kind: "bot", bot }));
      button.setAttribute("aria-label", ownBot(bot));
      return button;
    });
    const own = this.occupant?.kind === "open";
    const guest = this.#face("guest", own, [faceOf({ face: "guest" })], () => ({ kind: "open" }));
    guest.setAttribute("aria-label", say("A guest, by link"));
    return takesGuests ? [...bots, guest, ...homemade] : bots;
  }

  /** @param {(seat: Occupant) => boolean} wanted */
  #find(wanted) {
    return COLOURS.find((colour) => {
      const seat = this.plan.seats[colour];
      return seat && wanted(seat);
    });
  }

  /**
   * @param {string} id
   * @param {boolean} pressed
   * @param {Child[]} parts
   * @param {() => Occupant | undefined} pick Who then sits in the chosen seat, if anything changes.
   */
  #face(id, pressed, parts, pick) {
    const button = html("button", { id: `pick-${id}`, "aria-pressed": `${pressed}` }, ...parts);
    button.addEventListener("click", () => {
      const from = button.getBoundingClientRect();
      const occupant = pick();
      if (!occupant) return;
      this.plan.seats[this.chosen] = occupant;
      this.#changed();
      hop(this.#seat(), from);
    });
    return button;
  }
}

/**
 * A seat's peg jumps: on the spot, or into the seat from the face that was tapped.
 * @param {HTMLElement} seat
 * @param {DOMRect} [from]
 */
function hop(seat, from) {
  if (prefersReducedMotion()) return;
  const to = seat.getBoundingClientRect();
  const [x, y] = from ? [from.x - to.x + (from.width - to.width) / 2, from.y - to.y] : [0, 0];
  const transform = [
    `translate(${x}px, ${y}px) scale(${from ? 0.6 : 1})`,
    "translate(0, -16%) scale(0.95, 1.1)",
    "translate(0, 4%) scale(1.12, 0.88)",
    "none",
  ];
  seat.firstElementChild?.animate(
    { transform, offset: [0, 0.55, 0.8, 1], easing: "ease-out" },
    450,
  );
}

/** @param {string} name */
function ownBot(name) {
  // Translators: a bot that whoever runs this server wrote, and named.
  return say("{name}, a home-made bot", { name });
}
