/** The end of a game: the win on the board, then its story, with the figures folded away. */

import { games, links } from "../../api/index.js";
import { speak } from "../../audio/speech.js";
import { celebrate } from "../../board/celebration.js";
import { say } from "../../i18n/words.js";
import { button, byId, enable, html } from "../../ui/dom.js";
import { pointAt } from "../../ui/hand.js";
import { faceOf, figureOf } from "../../ui/pictures.js";
import { unhurried } from "../../ui/timing.js";
import { newStickers, noteStickers } from "../family/new-stickers.js";
import { showBanner } from "../play/banner.js";
import { announce } from "../play/log.js";
import { lightSeat, winsOf } from "../play/player-cards.js";
import { nameOf } from "../play/seats.js";
import { diceChart } from "./charts.js";
import { review } from "./review.js";

/** @import { Board } from "../../board/surface.js" */
/** @import { Results, TableView } from "../../api/protocol" */
/** @import { Viewer } from "../play/viewer.js" */

const PLACES = [say("1st"), say("2nd"), say("3rd"), say("4th")];
const GUARD_MS = 1200; // Rematch appears where the cards were, so a late tap must not find it.
let shown = "";

/** @param {Board} board */
export function hideResults(board) {
  if (shown) celebrate(board, []);
  noteStickers();
  shown = "";
  byId("results").hidden = byId("again").hidden = true;
}

/**
 * @param {string} game
 * @param {Board} board
 * @param {Viewer} viewer
 * @param {boolean} fresh Whether this screen saw the game end.
 */
export async function showResults(game, board, viewer, fresh) {
  const { table, you, may } = viewer;
  byId("rematch").hidden = !may("rematch");
  byId("play-on").hidden = !may("play_on");
  const looks = table.seats.map(({ colour }) => board.lookOf(colour));
  const key = JSON.stringify([table.round, table.position, table.options.play_on, looks]);
  if (key === shown) return;
  shown = key;
  byId("results").hidden = byId("again").hidden = false;
  for (const id of ["rematch", "play-on"]) {
    enable(byId(id), !fresh);
    setTimeout(() => enable(byId(id), true), GUARD_MS);
  }
  const little = table.seats.some((seat) => seat.little && you.seats.includes(seat.colour));
  pointAt(little && may("rematch") ? byId("rematch").firstElementChild : null, 4 * GUARD_MS);
  byId("replay", HTMLAnchorElement).href = links.replay(game, table.round);
  byId("download", HTMLAnchorElement).href = links.record(game, table.round);
  for (const id of ["places", "story", "dice-charts"]) byId(id).replaceChildren();
  if (!fresh) showBanner(say("Game over"), null);
  try {
    const results = await games.results(game, table.round);
    if (key !== shown) return;
    const first = results.standings.filter(({ rank }) => rank === 1).map(({ colour }) => colour);
    celebrate(board, first.length < table.seats.length ? first : [], fresh);
    showBanner(results.headline, null);
    lightSeat(first.length < table.seats.length ? first[0] : null);
    if (byId("announcer").lastChild?.textContent !== results.headline) announce(results.headline);
    if (fresh) speak(results.headline);
    draw(board, results, { ...table, seats: viewer.players });
    offerReview(() => review(game, { ...table, seats: viewer.players }, results.frames), key);
    const earned = you.seats.length ? await newStickers() : [];
    if (key !== shown) return;
    byId("story").prepend(...earned);
    for (const line of earned)
      speak(line.querySelector("strong")?.textContent ?? "", { queued: true });
  } catch (error) {
    shown = "";
    const again = button(say("Try again"), () => showResults(game, board, viewer, fresh));
    byId("story").replaceChildren(
      html("li", {}, error instanceof Error ? error.message : "", again),
    );
  }
}

/**
 * The coach takes a second or two, so it is asked only when its part is unfolded.
 * @param {() => Promise<Node[]>} lookBack
 * @param {string} key The game that it is for.
 */
function offerReview(lookBack, key) {
  const fold = byId("review-fold", HTMLDetailsElement);
  fold.open = false;
  byId("review").textContent = say("The coach is looking back over the game…");
  fold.ontoggle = async () => {
    if (!fold.open) return;
    try {
      const parts = await lookBack();
      if (key !== shown) return;
      fold.ontoggle = null;
      byId("review").replaceChildren(...parts);
    } catch (error) {
      byId("review").textContent = error instanceof Error ? error.message : "";
    }
  };
}

/**
 * @param {Board} board
 * @param {Results} results
 * @param {TableView} table
 */
function draw(board, { standings, story }, table) {
  /** @param {string} colour */
  const nameAt = (colour) => table.seats.find((seat) => seat.colour === colour)?.name;
  // A player with both of a team's colours stands on the podium once.
  const people = standings.filter(
    ({ colour }, index) =>
      !table.options.teams ||
      standings.findIndex((other) => nameAt(other.colour) === nameAt(colour)) === index,
  );
  const places = people.flatMap(({ colour, rank }) =>
    table.seats
      .filter((seat) => seat.colour === colour)
      .map((seat) => {
        const step = html(
          "span",
          { class: "step" },
          html("b", {}, rank ? PLACES[rank - 1] : ""),
          table.round > 1 ? winsOf(seat) : !rank && say("Well played"),
        );
        const about = {
          "data-colour": colour,
          "data-rank": rank,
          "data-mood": rank === 1 && "glad",
        };
        return html(
          "li",
          about,
          html("strong", {}, nameOf(seat)),
          unhurried(figureOf(board.lookOf(colour))),
          step,
        );
      }),
  );
  byId("places").replaceChildren(...places);
  byId("story").replaceChildren(
    ...story.map(({ colour, title, text }) =>
      html(
        "li",
        {},
        unhurried(faceOf(board.lookOf(colour))),
        html("span", {}, html("strong", {}, title), text),
      ),
    ),
  );
  byId("dice-charts").replaceChildren(
    ...standings.filter(({ faces }) => faces.some(Boolean)).map(diceChart),
  );
}
