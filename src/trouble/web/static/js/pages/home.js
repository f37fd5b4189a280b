/** The home page: start a game, join one, or go back to one. */

import { Board } from "../board/board.js";
import { ask, attempt, visit } from "../lib/api.js";
import { button, byId, html, token } from "../lib/dom.js";
import { prefs } from "../lib/prefs.js";
import { question } from "../lib/question.js";
import { nameOf } from "../lib/seats.js";
import { start } from "../lib/start.js";

/** @import { Listed, NewTable } from "../protocol" */

const PAGE = 10;

const toy = new Board(byId("toy"), "A Trouble board");
const pegs = {
  red: ["H", "H", "4", "F4"],
  green: ["H", "0", "9", "F3"],
  blue: ["H", "H", "2", "12"],
  yellow: ["H", "H", "H", "3"],
};
toy.show({ pegs, shields: {} }, {});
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
const last = prefs.lastSetUp;
if (last) byId("play-what").textContent = last.summary;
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
  attempt(byId("code-problem"), async () => visit(await ask(`/api/codes/${digits}`)));
});

const upload = byId("upload", HTMLInputElement);
upload.addEventListener("change", async () => {
  const file = upload.files?.[0];
  if (file)
    await attempt(byId("games-problem"), async () =>
      visit(await ask("/api/records", "POST", file)),
    );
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
    html("p", { class: "quiet" }, `${status} · ${title} · ${when}`),
  );
  const described = { "aria-describedby": about.id };
  const remove = async () => {
    const text = "It leaves your list for good. Anyone else who played keeps it on theirs.";
    if (!(await question("Delete this game?", text, [["delete", "Delete"]], "Keep it"))) return;
    await attempt(byId("games-problem"), async () => {
      await ask(`/app/games/${id}`, "DELETE");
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
      { class: "button small second", href: `/g/${id}`, ...described },
      phase === "over" ? "Results" : "Resume",
    ),
    html("a", { class: "button small", href: `/g/${id}/replay`, ...described }, "Replay"),
    button("Delete", remove, { class: "small", ...described }),
  );
  return item;
}

async function listGames() {
  const list = byId("games");
  /** @type {Listed[]} */
  const games = await ask(`/app/games?skip=${list.childElementCount}`);
  list.append(...games.map(row));
  byId("more").hidden = games.length < PAGE;
  byId("no-games").hidden = list.childElementCount > 0;
}

/** The link that the command opens says that this browser is on the server's own computer. */
async function arrive() {
  const ticket = new URLSearchParams(location.hash.slice(1)).get("key");
  byId("games").replaceChildren();
  if (ticket) {
    history.replaceState(null, "", "/");
    await attempt(byId("problem"), async () => {
      await ask("/app/computer", "POST", { ticket });
      document.getElementById("other-browser")?.remove();
    });
  }
  await attempt(byId("games-problem"), listGames);
}

byId("more").addEventListener("click", () => attempt(byId("games-problem"), listGames));
addEventListener("hashchange", arrive);
addEventListener("pageshow", (event) => event.persisted && arrive());
arrive();
