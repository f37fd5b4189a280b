/** What happens here? The link holds the position, and the server rules on it. */

import { Board } from "../board/board.js";
import { ask } from "../lib/api.js";
import { copyLink } from "../lib/copy.js";
import { byId, field, html } from "../lib/dom.js";
import { readOptions, writeOptions } from "../lib/rules-form.js";
import { readSketch, viewOf, writeSketch } from "../referee/sketch.js";
import { addSpaces, toggle } from "../referee/spaces.js";

/**
 * @typedef {object} Ruling
 * @property {string} [problem]
 * @property {string} position
 * @property {string} headline
 * @property {Array<import("../protocol").MoveView & {chance: number | null}>} moves
 * @property {string} note
 * @property {string[]} reasons
 * @property {Array<[string, string[]]>} elsewhere
 */

const EMPTY = "red= blue= turn=red";
const form = byId("editor", HTMLFormElement);
const text = field(form, "position");
const edition = /** @type {HTMLSelectElement} */ (form.elements.namedItem("edition"));
const editionOptions = () => JSON.parse(edition.selectedOptions[0].dataset.options ?? "{}");
const board = new Board(byId("board"));
let asked = 0;

/** @param {(sketch: import("../referee/sketch.js").Sketch) => void} change */
function edit(change) {
  const sketch = readSketch(text.value);
  change(sketch);
  text.value = writeSketch(sketch);
}

const labelSpaces = addSpaces(board, (space) => {
  const shielded = field(form, "shield").checked && !byId("shield-choice").hidden;
  edit((sketch) => toggle(sketch, space, field(form, "brush").value, shielded));
  judge();
});

/** The edition, and the options that differ from it. */
function rulesQuery() {
  const base = editionOptions();
  const changes = Object.entries(readOptions(form)).filter(
    ([name, value]) => value !== `${base[name] ?? "none"}`,
  );
  return { edition: edition.value, ...Object.fromEntries(changes) };
}

function draw() {
  const [sketch, chosen] = [readSketch(text.value), readOptions(form)];
  const switches = Object.fromEntries(
    Object.entries(chosen).map(([name, value]) => [name, value === "true"]),
  );
  board.show(viewOf(sketch, Number(chosen.pegs)), switches);
  board.offer(null, []);
  board.dome.show({ die: Number(field(form, "die").value), power: field(form, "power").value });
  board.dome.setReady(false, sketch.turn);
  labelSpaces(sketch, field(form, "brush").value);
  field(form, "turn").value = sketch.turn;
  field(form, "pops").checked = Number(sketch.pops) > 0;
  byId("power-choice").hidden = byId("shield-choice").hidden = !switches.power_die;
  byId("pops-choice").hidden = chosen.max_pops === "none";
  return sketch;
}

/** @param {string} [link] A link's own query, which is judged as it came, damage and all. */
async function judge(link) {
  const [mine, sketch] = [++asked, draw()];
  const power = byId("power-choice").hidden ? null : { power: field(form, "power").value };
  const pop = { position: text.value, die: field(form, "die").value, ...power };
  const query = link ?? `${new URLSearchParams({ ...rulesQuery(), ...pop })}`;
  history.replaceState(null, "", `?${query}`);
  byId("link", HTMLInputElement).value = location.href;
  /** @type {Ruling} */
  const ruling = await ask(`/app/ruling?${query}`).catch((error) => ({ problem: error.message }));
  if (mine !== asked) return;
  byId("problem").textContent = ruling.problem ?? "";
  byId("ruling").replaceChildren(...(ruling.problem ? [] : explain(ruling)));
  byId("play").removeAttribute("href");
  if (ruling.problem) return;
  board.offer(sketch.turn, ruling.moves);
  byId("play").setAttribute(
    "href",
    `/new?${new URLSearchParams({ ...rulesQuery(), position: ruling.position })}`,
  );
}

/** @param {Ruling} ruling */
function explain({ headline, moves, note, reasons, elsewhere }) {
  const list = (/** @type {string[]} */ lines) =>
    lines.length ? [html("ul", {}, ...lines.map((line) => html("li", {}, line)))] : [];
  const ranked = moves.map(({ label, chance }) =>
    html(
      "li",
      {},
      label,
      chance !== null && html("small", {}, `Wins ${(chance * 100).toFixed(1)}% of the time`),
    ),
  );
  return [
    html("h2", {}, moves.length ? headline : `${headline} There is no move.`),
    ...(moves.length ? [html("ol", {}, ...ranked)] : []),
    ...list(reasons),
    html("p", { class: "quiet" }, note),
    ...elsewhere.flatMap(([editions, lines]) => [
      html("h3", {}, lines.length ? `In ${editions}:` : editions),
      ...list(lines),
    ]),
  ];
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("change", ({ target }) => {
  const { name, value, checked } = /** @type {HTMLInputElement} */ (target);
  if (name === "edition") writeOptions(form, editionOptions());
  const { max_pops, teams } = readOptions(form);
  if (name !== "position" && name !== "brush") {
    edit((sketch) => {
      if (name === "turn")
        Object.assign(sketch, { turn: value, pegs: { [value]: [], ...sketch.pegs } });
      if (name === "pops" || max_pops === "none")
        sketch.pops = name === "pops" && checked ? "1" : "";
      if (teams === "true")
        sketch.pegs = { red: [], green: [], blue: [], yellow: [], ...sketch.pegs };
    });
  }
  judge();
});
byId("clear").addEventListener("click", () => {
  text.value = EMPTY;
  judge();
});
byId("copy").addEventListener("click", async () => {
  byId("copied").textContent = await copyLink(byId("link", HTMLInputElement));
});

const query = new URLSearchParams(location.search);
if (!query.has("position")) query.set("position", EMPTY);
const given = Object.fromEntries(query);
edition.value = given.edition;
edition.value ||= "classic";
writeOptions(form, { ...editionOptions(), ...given });
text.value = given.position;
field(form, "die").value = given.die ?? text.value.match(/die\s*=\s*(\d)/i)?.[1] ?? "6";
field(form, "power").value = given.power ?? text.value.match(/power\s*=\s*(\w+)/i)?.[1] ?? "blank";
judge(`${query}`);
