/** The four seats, and the tray of faces that are tapped into whichever seat is chosen. */

import { takesGuests } from "../../api/index.js";
import { COLOURS } from "../../board/geometry.js";
import { listOf, say } from "../../i18n/words.js";
import { faceOf, figureOf, icon, picture } from "../../ui/cast.js";
import { byId, fitted, html, prefersStillness, redraw } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import {
  ANIMALS,
  called,
  isPlayer,
  lookOf,
  opposite,
  sitterOf,
  spareAnimal,
} from "../../ui/lineup.js";

/** @import { NewSeat, SeatView } from "../../api/protocol" */
/** @import { Player } from "../../api/answers" */
/** @import { Colour, Lineup, Sitter } from "../../ui/lineup.js" */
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
  /** @type {readonly Colour[]} A position to play from has only some. */
  colours = COLOURS;
  /** @type {Colour} */
  chosen;
  /** @type {SeatView[]} At a table that is being changed, those who have joined it. */
  guests = [];
  #players;
  #changed;

  /**
   * @param {Lineup} lineup
   * @param {Player[]} players
   * @param {(told?: string) => void} changed
   */
  constructor(lineup, players, changed) {
    this.lineup = lineup;
    this.#players = players;
    this.#changed = changed;
    this.chosen = COLOURS.find((colour) => lineup.seats[colour]?.kind === "person") ?? "red";
    const name = byId("name", HTMLInputElement);
    name.addEventListener("input", () => this.change({ name: name.value }));
    name.addEventListener("keydown", ({ key }) => key === "Enter" && this.#seat().focus());
    byId("leave").addEventListener("click", () => {
      delete lineup.seats[this.chosen];
      changed();
      this.#seat().focus();
    });
  }

  get sitter() {
    return this.lineup.seats[this.chosen];
  }

  /** @param {Partial<Sitter>} changes To whoever is in the chosen seat. */
  change(changes) {
    Object.assign(this.sitter ?? {}, changes);
    this.#changed();
  }

  /** @param {boolean} teams Two players become two sides, and go back to opposite corners after. */
  setTeams(teams) {
    const { seats } = this.lineup;
    // One seat for guests stands for a whole side, which two different guests may have taken.
    for (const colour of COLOURS.filter((each) => !seats[each])) {
      const [own, partner] = [colour, opposite(colour)].map((each) => this.#guestIn(each));
      if (own && partner && own.name !== partner.name)
        seats[colour] = { ...seats[partner.colour], kind: "open" };
    }
    const [one, other, third] = COLOURS.filter((colour) => seats[colour]);
    if (teams !== this.lineup.teams && other && !third && teams === (other === opposite(one))) {
      const moved = teams ? COLOURS[COLOURS.indexOf(one) + 1] : opposite(one);
      seats[moved] = seats[other];
      delete seats[other];
      if (this.chosen === other) this.chosen = moved;
    }
    this.lineup.teams = teams;
  }

  /** @param {NewSeat[]} seats As they would be sent. */
  draw(seats) {
    const { lineup, chosen, sitter } = this;
    redraw(byId("places"), [seats, lineup, chosen, this.guests], () => {
      const place = (/** @type {Colour} */ colour) => this.#place(colour, seats);
      if (!lineup.teams) return this.colours.map(place);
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
    redraw(byId("regulars"), [lineup, chosen], () => this.#regulars());
    redraw(byId("animals"), [lineup, chosen], () => this.#animals());
    redraw(byId("others"), [lineup, chosen], () => this.#others());

    const person = sitter?.kind === "person";
    const name = byId("name", HTMLInputElement);
    if (name.value !== (sitter?.name ?? "")) name.value = sitter?.name ?? "";
    name.hidden = byId("little").hidden = !person;
    byId("little").setAttribute("aria-pressed", `${Boolean(sitter?.little)}`);
    byId("leave").hidden = !sitter;
    byId("about-seat").hidden = person;
    byId("about-seat").textContent = this.#about();
  }

  #seat(colour = this.chosen) {
    return byId(`seat-${colour}`);
  }

  /** @param {Colour} colour A guest keeps a colour that is open, or else takes a spare one. */
  #guestIn(colour) {
    const { seats, teams } = this.lineup;
    const open = COLOURS.filter(
      (each) => (seats[each] ?? (teams ? seats[opposite(each)] : undefined))?.kind === "open",
    );
    const own = (/** @type {Colour} */ each) => this.guests.find((guest) => guest.colour === each);
    if (!open.includes(colour)) return undefined;
    const moved = this.guests.filter((guest) => !open.includes(guest.colour));
    return own(colour) ?? moved[open.filter((each) => !own(each)).indexOf(colour)];
  }

  #about() {
    const { sitter, lineup, chosen } = this;
    const level = facts.levels[sitter?.bot ?? ""];
    if (level) return say("{level}: {manner}", { level: level.title, manner: level.blurb });
    const guest = this.#guestIn(chosen);
    if (guest) return say("{name} has joined by link, and keeps this seat.", { name: guest.name });
    if (sitter) return say("You get a link to send when the game is set up.");
    if (lineup.teams && lineup.seats[opposite(chosen)])
      return say("One player has both colours. Tap a face to add a partner.");
    return say("Tap a face to put it in this seat.");
  }

  /**
   * @param {Colour} colour
   * @param {NewSeat[]} seats
   */
  #place(colour, seats) {
    const seat = seats.find((each) => each.colour === colour);
    const guest = this.#guestIn(colour);
    const twin = seat && !guest && !this.lineup.seats[colour];
    const name = guest?.name ?? (seat ? called(seat) : say("Nobody"));
    // Translators: one player's second colour.
    const about = [twin ? say("{name} again", { name }) : name];
    // Translators: a small child, who gets a voice and help. For any gender.
    if (seat?.little) about.push(say("Little player"));
    if (seat?.head_start) about.push(say("Head start"));
    const place = html(
      "button",
      {
        id: `seat-${colour}`,
        class: `place ${seat ? "" : "empty"} ${twin ? "twin" : ""}`,
        "data-colour": colour,
        "aria-pressed": `${colour === this.chosen}`,
        "aria-label": say("{seat}: {player}", { seat: SEATS[colour], player: listOf(about) }),
      },
      seat ? figureOf(guest ? { colour, face: guest.face } : lookOf(seat)) : icon("plus"),
      seat && fitted(html("bdi", {}, name)),
      html(
        "span",
        { class: "badges" },
        seat?.little && picture("chick"),
        seat?.head_start && picture("finish"),
      ),
    );
    place.addEventListener("click", () => {
      this.chosen = colour;
      this.#changed();
    });
    return place;
  }

  #regulars() {
    return this.#players.flatMap((player, index) => {
      if (!player.name) return []; // They are in the tray as their animal.
      const at = this.#find((seat) => isPlayer(seat, player));
      const face = faceOf({ colour: at ?? this.chosen, face: player.animal });
      return this.#face(
        `player-${index}`,
        at === this.chosen,
        [face, html("bdi", {}, player.name)],
        () => {
          const { seats } = this.lineup;
          if (at) {
            const moving = seats[at];
            if (this.sitter) seats[at] = this.sitter;
            else delete seats[at];
            return moving;
          }
          const owner = this.#find((seat) => seat.animal === player.animal);
          const taken = player.animal && owner && owner !== this.chosen;
          return { ...sitterOf(player), animal: taken ? spareAnimal(this.lineup) : player.animal };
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
        if (this.sitter?.kind === "person") return { ...this.sitter, animal: own ? null : animal };
        const known = this.#players.find((player) => isPlayer({ kind: "person", animal }, player));
        return sitterOf(known ?? { name: "", animal, little: false });
      });
      button.setAttribute("aria-label", name);
      if (at && !own) button.setAttribute("aria-disabled", "true");
      return button;
    });
  }

  #others() {
    const bots = Object.entries(facts.levels).map(([bot, level], rung) => {
      const own = this.sitter?.bot === bot;
      const pips = html(
        "span",
        { class: "pips" },
        ...Array.from({ length: rung + 1 }, () => html("i")),
      );
      const parts = [faceOf({ face: bot }, own ? "glad" : "calm"), pips];
      const button = this.#face(bot, own, parts, () => ({ kind: "bot", bot }));
      button.setAttribute(
        "aria-label",
        say("{name}, a bot: {level}", { name: level.name, level: level.title }),
      );
      return button;
    });
    const own = this.sitter?.kind === "open";
    const guest = this.#face("guest", own, [faceOf({ face: "guest" })], () => ({ kind: "open" }));
    guest.setAttribute("aria-label", say("A guest, by link"));
    return takesGuests ? [...bots, guest] : bots;
  }

  /** @param {(seat: Sitter) => boolean} wanted */
  #find(wanted) {
    return COLOURS.find((colour) => {
      const seat = this.lineup.seats[colour];
      return seat && wanted(seat);
    });
  }

  /**
   * @param {string} id
   * @param {boolean} pressed
   * @param {Child[]} parts
   * @param {() => Sitter | undefined} pick Who then sits in the chosen seat, if anything changes.
   */
  #face(id, pressed, parts, pick) {
    const button = html("button", { id: `pick-${id}`, "aria-pressed": `${pressed}` }, ...parts);
    button.addEventListener("click", () => {
      const from = button.getBoundingClientRect();
      const sitter = pick();
      if (!sitter) return;
      this.lineup.seats[this.chosen] = sitter;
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
  if (prefersStillness()) return;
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
