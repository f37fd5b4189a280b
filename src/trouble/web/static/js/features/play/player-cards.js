/** The players' cards, each at its own corner of the board. */

import { say, sayAs, sayCount } from "../../i18n/words.js";
import { byId, html, redraw } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { faceOf, picture } from "../../ui/pictures.js";
import { nameOf, statusOf } from "./seats.js";

/** @import { Board } from "../../board/board.js" */
/** @import { BoardView, Reaction, SeatView } from "../../api/protocol" */

/** @type {Record<string, string>} What each bot says after a bump. */
const REMARKS = {
  // Translators: what each bot says when it bumps a peg.
  gentle: say("So sorry!"),
  random: say("Whoops!"),
  bumper: say("Got you!"),
  tactical: say("As planned."),
  expert: say("Good odds."),
};

/** @param {string | null | undefined} colour */
const cardOf = (colour) => byId("seats").querySelector(`[data-seat="${colour}"]`);

/**
 * @param {Board} board
 * @param {SeatView[]} seats
 * @param {BoardView} view
 * @param {boolean} teams
 */
export function showSeats(board, seats, view, teams) {
  const drawn = seats.map((seat) => ({
    seat,
    look: board.lookOf(seat.colour),
    corner: board.cornerOf(seat.colour),
  }));
  redraw(byId("seats"), drawn, () =>
    drawn.map(({ seat, look, corner }) => {
      const partner = teams && drawn.find((other) => other.corner === (corner + 2) % 4);
      const pegs = html("span", { class: "tally", role: "img" });
      const note = noteFor(seat);
      return html(
        "li",
        { "data-seat": seat.colour, "data-colour": seat.colour, "data-corner": corner },
        html("span", { class: "portrait" }, faceOf(look), seat.head_start && flag()),
        html("span", { class: "unseen" }, `${facts.colours[seat.colour].word} `),
        html(
          "span",
          { class: "who" },
          nameOf(seat),
          html(
            "span",
            { class: "under" },
            pegs,
            note && html("small", { class: statusOf(seat) || seat.wins ? "state" : null }, note),
          ),
        ),
        partner &&
          html(
            "span",
            {
              class: "partner",
              role: "img",
              // Translators: this player's partner.
              "aria-label": say("With {name}", { name: partner.seat.name }),
            },
            faceOf(partner.look, "calm"),
          ),
        // Translators: a tiny tag on the player whose turn is next, for any gender.
        html("span", { class: "up-next" }, sayAs("whose turn", "Next")),
      );
    }),
  );
  for (const { colour } of seats) showTally(colour, view.pegs[colour]);
}

/**
 * @param {string} colour
 * @param {string[]} places
 */
function showTally(colour, places) {
  const tally = /** @type {HTMLElement} */ (cardOf(colour)?.querySelector(".tally"));
  const inFinish = places.map((place) => place[0] === "F").reverse();
  redraw(tally, inFinish, () => {
    const count = inFinish.filter(Boolean).length;
    const label = sayCount("{count} peg in Finish", "{count} pegs in Finish", count);
    tally.setAttribute("aria-label", label);
    return inFinish.map((safe) => html("i", { class: safe && "in" }));
  });
}

/** It marks a head start, also when the note under the name is needed for something else. */
const flag = () =>
  html("span", { class: "ahead", role: "img", "aria-label": say("head start") }, picture("finish"));

/** @param {SeatView} seat Returns the note under its name. */
function noteFor(seat) {
  const wins = seat.wins > 0 && winsOf(seat);
  const level = seat.bot && facts.levels[seat.bot]?.title;
  return statusOf(seat) || wins || (seat.head_start && say("head start")) || level;
}

/**
 * @param {string | null | undefined} turn The card that lights up.
 * @param {string} [next] On a shared screen, who takes the device next.
 */
export function highlightSeat(turn, next) {
  for (const card of byId("seats").querySelectorAll("li")) {
    card.classList.toggle("current", card.dataset.seat === turn);
    card.classList.toggle("next", card.dataset.seat === next);
  }
}

/** @param {SeatView} seat */
export function winsOf({ wins }) {
  return sayCount("{count} win", "{count} wins", wins);
}

/**
 * Show a speech bubble over a player's card for a moment.
 * @param {string | null | undefined} colour
 * @param {import("../../ui/dom.js").Child[]} content
 */
function bubble(colour, ...content) {
  const said = html("span", { class: "bubble-of", "aria-hidden": "true" }, ...content);
  cardOf(colour)?.append(said);
  setTimeout(() => said.remove(), 2200);
}

/** @param {SeatView | undefined} bumper */
export function showBotRemark(bumper) {
  if (bumper?.bot && !bumper.stand_in && REMARKS[bumper.face])
    bubble(bumper.colour, REMARKS[bumper.face]);
}

/**
 * A reaction is the player's own face, in a mood.
 * @param {import("../../ui/pictures.js").Look} look
 * @param {Reaction["emote"]} emote
 */
function reactionOf(look, emote) {
  const { mood, picture: extra } = facts.emotes[emote];
  return html("span", { class: "emote" }, faceOf(look, mood), extra && picture(extra, look.colour));
}

/**
 * @param {import("../../ui/pictures.js").Look} look
 * @param {Reaction["emote"]} emote
 * @param {string} words
 */
export function showReaction(look, emote, words) {
  bubble(look.colour, reactionOf(look, emote), words);
}

/** @param {import("../../ui/pictures.js").Look} look The face of this device's player. */
export function showReactionButtons(look) {
  for (const button of byId("reactions").querySelectorAll(".emotes button")) {
    const emote = /** @type {Reaction["emote"]} */ (button.getAttribute("value"));
    const holder = /** @type {HTMLElement} */ (button.firstElementChild);
    redraw(holder, look, () => [reactionOf(look, emote)]);
  }
}
