/** The shelf's part that the family shares: cups, records, and each pair's games. */

import { api, pageLink } from "../../api/index.js";
import { allOf, say, sayCount } from "../../i18n/words.js";
import { byId, html } from "../../ui/dom.js";
import { faceOf, icon, picture } from "../../ui/pictures.js";
import { asset } from "./cup.js";
import { showCups } from "./cup-shelf.js";
import { huddleOf, lookOfPerson, nameOf } from "./looks.js";

/** @import { Entrant, FamilyView, KeptRound, PairView, RecordView } from "../../api/protocol" */

/** @type {Record<RecordView["feat"], [sticker: string, title: string, (n: number) => string]>} */
const FEATS = {
  comeback: [
    "comeback",
    say("Greatest comeback"),
    (n) => sayCount("Won from {count} space behind", "Won from {count} spaces behind", n),
  ],
  sixes: [
    "sixes",
    say("Most sixes"),
    (n) => sayCount("{count} six in one game", "{count} sixes in one game", n),
  ],
  bumps: [
    "bump",
    say("Most bumps"),
    (n) => sayCount("{count} bump in one game", "{count} bumps in one game", n),
  ],
  wait: [
    "patience",
    say("Most patient"),
    (n) => sayCount("Waited {count} pop for a move", "Waited {count} pops for a move", n),
  ],
  pops: ["long_way", say("Longest game"), (n) => sayCount("{count} pop", "{count} pops", n)],
};

/** @param {FamilyView} family */
export async function showTogether(family) {
  const { cups, records, pairs } = await api.together();
  byId("records").hidden = !records.length;
  byId("record-list").replaceChildren(...records.map(recordItem));
  byId("pairs").hidden = !pairs.length;
  byId("pair-list").replaceChildren(...pairs.map(pairItem));
  showCups(cups, family.people, () => showTogether(family));
}

/** @param {RecordView} record */
function recordItem({ feat, amount, people, replay }) {
  const [sticker, title, words] = FEATS[feat];
  const id = `record-${feat}`;
  return html(
    "li",
    {},
    html("img", { src: asset(`img/stickers/${sticker}.svg`), alt: "", loading: "lazy" }),
    html(
      "div",
      { id },
      html("b", {}, title),
      html("span", { class: "holders" }, huddleOf(people), allOf(people.map(nameOf))),
      html("small", {}, words(amount)),
      !replay && html("small", { class: "quiet" }, say("That game has been deleted.")),
    ),
    replay && replayLink(replay, say("Replay"), id),
  );
}

/**
 * @param {PairView} pair
 * @param {number} index
 */
function pairItem({ people, games, replay }, index) {
  const id = `pair-${index}`;
  const side = (/** @type {Entrant} */ person) =>
    html(
      "span",
      {},
      faceOf(lookOfPerson(person), "glad"),
      html("bdi", {}, nameOf(person)),
      person.wins !== null &&
        html("small", {}, picture("cup"), sayCount("{count} win", "{count} wins", person.wins)),
    );
  const middle = html(
    "span",
    {},
    html("b", {}, sayCount("{count} game", "{count} games", games)),
    replay && replayLink(replay, say("Watch their latest game"), id),
  );
  return html("li", { id }, side(people[0]), middle, side(people[1]));
}

/**
 * @param {KeptRound} kept
 * @param {string} label
 * @param {string} about The id of what it belongs to.
 */
function replayLink({ game, round }, label, about) {
  const href = pageLink("replay", { game, round });
  const words = { "aria-label": label, title: label, "aria-describedby": about };
  return html("a", { class: "button round", href, ...words }, icon("play"));
}
