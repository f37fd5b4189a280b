/** The home page: start a game, join one, or go back to one. */

import { computer, games, links } from "../backend/index.js";
import { Board } from "../board/board.js";
import { attempt, visit } from "../lib/attempt.js";
import { button, byId, html, token } from "../lib/dom.js";
import { facts } from "../lib/facts.js";
import { prefs } from "../lib/prefs.js";
import { question } from "../lib/question.js";
import { calledInSetUp, nameOf } from "../lib/seats.js";
import { start } from "../lib/start.js";
import { listOf, say } from "../lib/words.js";

/** @import { Listed, NewTable } from "../protocol" */

const PAGE = 10;

const toy = new Board(byId("toy"), say("A Trouble board"));
const pegs = {
  red: ["H", "H", "4", "F4"],
  green: ["H", "0", "9", "F3"],
  blue: ["H", "H", "2", "12"],
  yellow: ["H", "H", "H", "3"],
};
toy.show({ pegs, shields: {} });
toy.dome.show({ die: 6 });
toy.dome.connect(async () => {
  toy.dome.setReady(false);
  await toy.dome.roll({ die: Math.ceil(Math.random() * 6) }, 700);
  toy.dome.setReady(true);
});
toy.dome.setReady(true, "red");

/**
 * @param {string} bot
 * @returns {NewTable["seats"]}
 */
const against = (bot) => [
  { colour: "red", kind: "person", name: prefs.name },
  { colour: "blue", kind: "bot", bot },
];

/** @param {NewTable} request */
function summary({ edition = "classic", seats }) {
  const players = listOf([...new Set(seats.map(calledInSetUp))]);
  return say("{edition}: {players}", { edition: facts.editions[edition].title, players });
}

const last = prefs.lastSetUp;
if (last) byId("play-what").textContent = summary(last.request);
byId("play").addEventListener("click", () => {
  attempt(byId("problem"), () => start(last?.request ?? { seats: against("tactical") }));
});
byId("short").addEventListener("click", () => {
  const seats = last?.request.seats ?? against("gentle");
  attempt(byId("problem"), () => start({ edition: "quick", seats, pace: last?.request.pace }));
});

byId("code-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const digits = byId("code", HTMLInputElement).value.replace(/\P{Nd}/gu, "") || "0";
  attempt(byId("code-problem"), async () => visit(await games.withCode(digits)));
});

const upload = byId("upload", HTMLInputElement);
upload.addEventListener("change", async () => {
  const file = upload.files?.[0];
  if (file) await attempt(byId("games-problem"), async () => visit(await games.open(file)));
  upload.value = "";
});

/** @param {Listed} game */
function row({ id, title, phase, status, seats, updated }) {
  const when = new Date(updated * 1000).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const players = seats.map((seat) => html("span", {}, token(seat.colour), nameOf(seat)));
  const about = html(
    "div",
    { class: "about", id: `about-${id}` },
    html("p", { class: "players" }, ...players),
    html("p", { class: "quiet" }, say("{status} · {title} · {when}", { status, title, when })),
  );
  const described = { "aria-describedby": about.id };
  const remove = async () => {
    const text = say("It leaves your list for good. Anyone else who played keeps it on theirs.");
    if (
      !(await question(say("Delete this game?"), text, [["delete", say("Delete")]], say("Keep it")))
    )
      return;
    await attempt(byId("games-problem"), async () => {
      await games.remove(id);
      item.remove();
      byId("games-title").focus();
    });
  };
  const item = html(
    "li",
    {},
    about,
    html(
      "a",
      { class: "button small second", href: links.table(id), ...described },
      phase === "over" ? say("Results") : say("Resume"),
    ),
    html("a", { class: "button small", href: links.replay(id), ...described }, say("Replay")),
    button(say("Delete"), remove, { class: "small", ...described }),
  );
  return item;
}

async function listGames() {
  const list = byId("games");
  const listed = await games.list(list.childElementCount);
  list.append(...listed.map(row));
  byId("more").hidden = listed.length < PAGE;
  byId("no-games").hidden = list.childElementCount > 0;
}

/** The link that the command opens says that this browser is on the server's own computer. */
async function arrive() {
  const ticket = new URLSearchParams(location.hash.slice(1)).get("key");
  byId("games").replaceChildren();
  if (ticket) {
    history.replaceState(null, "", links.home());
    await attempt(byId("problem"), async () => {
      await computer.claim(ticket);
      document.getElementById("other-browser")?.remove();
    });
  }
  await attempt(byId("games-problem"), listGames);
}

byId("more").addEventListener("click", () => attempt(byId("games-problem"), listGames));
addEventListener("hashchange", arrive);
addEventListener("pageshow", (event) => event.persisted && arrive());
arrive();
