/** The shelf's cups: starting one, playing on, giving up, and the trophies. */

import { api, takesGuests } from "../../api/index.js";
import { COLOURS } from "../../board/geometry.js";
import { allOf, locale, say } from "../../i18n/words.js";
import { runAction } from "../../ui/action.js";
import { button, byId, html } from "../../ui/dom.js";
import { faceOf, icon } from "../../ui/pictures.js";
import { question } from "../../ui/question.js";
import { occupantOf } from "../setup/seat-plan.js";
import { start } from "../setup/start-game.js";
import { ceremony, goalOf, isNews, proclaim, standings, trophy, winnersOf } from "./cup.js";
import { loadFamily } from "./load.js";
import { huddleOf, lookOfPerson, nameOf } from "./looks.js";

/** @import { CupView, FamilyView, NewTable, PersonView } from "../../api/protocol" */

const FRESH_SECONDS = 3 * 24 * 3600; // For so long, a device that missed a ceremony holds it here.
const MOST_PLAYERS = 4;

/**
 * @param {CupView[]} cups
 * @param {PersonView[]} people
 * @param {() => Promise<unknown>} reload
 */
export function showCups(cups, people, reload) {
  const [running, won] = [cups.filter((cup) => !cup.won_at), cups.filter((cup) => cup.won_at)];
  byId("running-cups").replaceChildren(...running.map((cup) => cardOf(cup, reload)));
  byId("running-cups").hidden = !running.length;
  byId("trophies").replaceChildren(...won.map(trophyOf));
  byId("trophies").hidden = !won.length;
  byId("no-trophy").hidden = won.length > 0;
  byId("cups").hidden = people.length < 2 && !won.length;
  byId("new-cup").hidden = people.length < 2;
  byId("new-cup").onclick = () => offerCup(people, reload);
  const missed = won.find((c) => isNews(c) && Date.now() / 1000 - (c.won_at ?? 0) < FRESH_SECONDS);
  if (missed && !document.querySelector("dialog[open]")) holdCeremony(missed);
}

/**
 * @param {CupView} cup
 * @param {() => Promise<unknown>} reload
 */
function cardOf(cup, reload) {
  const problem = html("p", { class: "problem", role: "alert" });
  const play = html("button", { class: "primary" }, icon("play"), say("Play for the cup"));
  play.onclick = () => runAction(problem, async () => start(nextGame(cup, await loadFamily())));
  const giveUp = async () => {
    const text = say("Nobody gets the trophy. Your games and stickers stay.");
    const yes = say("Give up the cup");
    if (!(await question(say("Give up this cup?"), text, [["yes", yes]], say("Keep playing"))))
      return;
    await api.giveUpCup(cup.id);
    await reload();
    byId("shelf-title").focus();
  };
  return html(
    "section",
    { class: "card stack cup-card" },
    html(
      "div",
      { class: "row spread" },
      html("h2", {}, say("Family cup")),
      html("span", { class: "quiet" }, goalOf(cup.length)),
    ),
    standings(cup),
    problem,
    play,
    html(
      "div",
      { class: "row spread" },
      button(say("Which games count?"), () => byId("cup-rules", HTMLDialogElement).showModal()),
      button(say("Give up the cup"), () => runAction(problem, giveUp)),
    ),
  );
}

/**
 * The last set-up if it seats all of a cup's people, and otherwise a table for just them.
 * @param {CupView} cup
 * @param {FamilyView} family
 * @returns {NewTable}
 */
function nextGame(cup, { people, set_up }) {
  const players = people.filter(({ id }) => cup.people.some((each) => each.id === id));
  const last = set_up?.request;
  const isPlayable = last && !last.position && (takesGuests || last.seats.every(isHere));
  if (isPlayable && players.every(({ id }) => last.seats.some(({ person }) => person === id)))
    return last;
  const free = [...COLOURS];
  const seats = players.map((person) => {
    const [colour] = free.splice(Math.max(0, free.indexOf(person.colour)), 1);
    return { ...occupantOf(person), colour };
  });
  const edition = players.some(({ little }) => little) ? "junior" : "classic";
  return { edition, pace: last?.pace, hints: last?.hints, tutor: last?.tutor, seats };
}

/** @param {NewTable["seats"][number]} seat */
const isHere = ({ kind }) => kind !== "open";

/** @param {CupView} cup */
function trophyOf(cup) {
  const winners = winnersOf(cup);
  const day = new Date((cup.won_at ?? 0) * 1000).toLocaleDateString(locale(), {
    dateStyle: "medium",
  });
  const names = html("b", {}, allOf(winners.map(nameOf)));
  const made = html(
    "button",
    { "aria-haspopup": "dialog" },
    html("span", { class: "cup-held" }, trophy(), huddleOf(winners)),
    names,
    html("small", {}, day),
  );
  made.onclick = () => holdCeremony(cup);
  return html("li", {}, made);
}

/** @param {CupView} cup */
function holdCeremony(cup) {
  byId("ceremony-stage").replaceChildren(ceremony(cup));
  byId("ceremony", HTMLDialogElement).showModal();
  proclaim(cup);
}

/**
 * @param {PersonView[]} people Those who played last come first, and are ticked.
 * @param {() => Promise<unknown>} reload
 */
function offerCup(people, reload) {
  const [dialog, form] = [byId("cup-sheet", HTMLDialogElement), byId("cup-form", HTMLFormElement)];
  const ticked = people.length > MOST_PLAYERS ? 2 : people.length;
  byId("cup-people").replaceChildren(
    ...people.map((person, index) => {
      const box = { type: "checkbox", name: "person", value: person.id, checked: index < ticked };
      const face = html("span", {}, faceOf(lookOfPerson(person)), html("bdi", {}, nameOf(person)));
      return html("label", { class: "choice" }, html("input", box), face);
    }),
  );
  byId("cup-problem").textContent = "";
  form.onsubmit = (event) => {
    event.preventDefault();
    const data = new FormData(form);
    runAction(byId("cup-problem"), async () => {
      const people = data.getAll("person").map(String);
      await api.startCup({ people, length: Number(data.get("length")) });
      await reload();
      dialog.close();
      byId("running-cups").querySelector("button")?.focus();
    });
  };
  dialog.showModal();
}
