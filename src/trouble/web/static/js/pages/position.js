/**
 * The position editor. The address holds the position, and the referee edits it and rules on it.
 */

import { api, goTo, pageLink } from "../api/index.js";
import { Surface } from "../board/surface.js";
import { forwardQueryInLinks, readAddress, writeAddress } from "../features/referee/links.js";
import { offerNamedRules } from "../features/referee/named-rules.js";
import { allOptions, queryOf } from "../features/referee/rule-set.js";
import { RulesForm } from "../features/referee/rules-form.js";
import { addSpaces } from "../features/referee/spaces.js";
import { percent, say } from "../i18n/words.js";
import { copyLink } from "../ui/clipboard.js";
import { byId, enable, field, html } from "../ui/dom.js";
import { facts } from "../ui/facts.js";

/** @import { Ruling, SketchView, Edit, Space } from "../api/protocol" */

const form = byId("editor", HTMLFormElement);
const text = field(form, "position");
const house = new RulesForm(form, () => update(refit()));
/** @param {string} name */
const colourIn = (name) => /** @type {Space["colour"]} */ (field(form, name).value);
const board = new Surface();
byId("board").append(board.element);
/** @type {((sketch: SketchView) => void) | undefined} */
let labelSpaces;
/** Each edit starts from the text that the one before it left, so they are queued. */
let edits = Promise.resolve();
/** @type {Promise<void> | undefined} The ruling on the last of them, until it is shown. */
let awaited;
let latestUpdate = 0;
/** @type {string[]} Each position that has been drawn, for Undo. */
const drawn = [];

/**
 * @param {Edit} [edit] Without one, the text stays as it was typed, and any face in it is shown.
 * @param {Record<string, string>} [link] The page's first fields. They are sent as they are,
 *   errors included.
 */
function update(edit, link) {
  const [thisUpdate, brush] = [++latestUpdate, colourIn("brush")];
  const isTyped = !edit && !link;
  const cause = edit?.tap ? byId("board") : isTyped ? byId("typing") : undefined;
  const failed = (/** @type {Error} */ error) => showProblem(error.message, cause);
  const step = async () => {
    const position = text.value;
    const sketch = await api.sketch({ position, options: allOptions(house.rules), brush, edit });
    // Text that was typed meanwhile is not overwritten.
    if (edit && text.value === position) text.value = sketch.position;
    for (const face of /** @type {const} */ (["die", "power"])) {
      const given = link?.[face] || ((link || !edit) && sketch[face]);
      if (given) field(form, face).value = given;
    }
    if (drawn.at(-1) !== sketch.position) drawn.push(sketch.position);
    enable(byId("undo"), drawn.length > 1);
    if (thisUpdate === latestUpdate) draw(sketch);
    return sketch;
  };
  const sketched = edits.then(step);
  edits = sketched.then(() => {}, failed);
  awaited = sketched
    .then((sketch) => showRuling(sketch, thisUpdate, edit ? undefined : link))
    .catch(failed)
    .finally(() => {
      if (thisUpdate === latestUpdate) awaited = undefined;
    });
}

/** @param {SketchView} sketch */
function draw(sketch) {
  board.show(sketch.board);
  board.showMoves(null, []);
  const [die, power] = [Number(field(form, "die").value), field(form, "power").value];
  board.dome.show(die ? { die, power } : null);
  board.dome.setColour(sketch.turn);
  labelSpaces ??= addSpaces(board, sketch.spaces, (tap) =>
    update({ tap, shielded: field(form, "shield").checked }),
  );
  labelSpaces(sketch);
  field(form, "turn").value = sketch.turn;
  // Where the rules do not count pops, other editions' rulings still depend on it.
  field(form, "pops").checked = sketch.popped ?? field(form, "pops").checked;
  for (const colour of Object.keys(facts.colours)) {
    const plays = field(form, `plays-${colour}`);
    plays.checked = colour in sketch.board.pegs;
    plays.disabled = plays.checked && allOptions(house.rules).teams === "true";
  }
  byId("shield-choice").hidden = !sketch.board.power_die;
  byId("power-choice").hidden = !sketch.board.power_die || !die;
  byId("pops-choice").hidden = allOptions(house.rules).max_pops === "1";
  for (const count of /** @type {const} */ (["tries", "sixes"])) {
    field(form, count).value = `${sketch[count]}`;
    byId(`${count}-choice`).hidden = sketch[count] === null;
  }
}

/** An edit that only fits the position to the rules, and keeps the mark of a second pop. */
const refit = () => (field(form, "pops").checked ? { popped: true } : {});

/**
 * @param {SketchView} sketch
 * @param {number} thisUpdate
 * @param {Record<string, string>} [link]
 */
async function showRuling(sketch, thisUpdate, link) {
  if (thisUpdate !== latestUpdate) return;
  /** @type {(name: string) => object | false} */
  const face = (name) => field(form, name).value !== "" && { [name]: field(form, name).value };
  const pop = {
    position: text.value,
    ...face("die"),
    ...(!byId("power-choice").hidden && face("power")),
    ...(field(form, "pops").checked && !byId("pops-choice").hidden && { again: "1" }),
  };
  const query = { ...queryOf(house.rules), ...pop, ...link };
  writeAddress(house.rules, {
    die: undefined,
    power: undefined,
    again: undefined,
    refit: undefined,
    ...pop,
  });
  byId("link", HTMLInputElement).value = pageLink("position", { ...queryOf(house.rules), ...pop });
  const ruling = await api.ruling(query);
  if (thisUpdate !== latestUpdate) return;
  if ("problem" in ruling) throw new Error(ruling.problem);
  showProblem("");
  byId("ruling").append(...explain(ruling));
  board.showMoves(sketch.turn, ruling.moves);
  byId("play").setAttribute(
    "href",
    pageLink("setup", { ...queryOf(house.rules), position: ruling.position }),
  );
}

/**
 * @param {string} problem It takes the place of the last ruling.
 * @param {Element} [cause] It is shown under what the reader was using, if that is elsewhere.
 */
function showProblem(problem, cause = byId("ruling")) {
  if (problem) cause.after(byId("problem"));
  byId("problem").textContent = problem;
  if (problem) byId("problem").scrollIntoView({ block: "nearest" });
  byId("ruling").replaceChildren();
  byId("play").removeAttribute("href");
}

/** @param {Ruling} ruling */
function explain({ rules, headline, moves, for_place, note, reasons, elsewhere }) {
  const list = (/** @type {string[]} */ lines) =>
    lines.length ? [html("ul", {}, ...lines.map((line) => html("li", {}, line)))] : [];
  const ranked = moves.map(({ label, chance }) => {
    const share = percent(chance ?? 0, 1);
    const wins = for_place
      ? // Translators: how well a move does. {percent} is like "42%".
        say("Takes the best place left {percent} of the time", { percent: share })
      : say("Wins {percent} of the time", { percent: share });
    return html("li", {}, label, chance !== null && html("small", {}, wins));
  });
  return [
    // Translators: {edition} is an edition's name, or the name of someone's own rules.
    html("p", { class: "quiet" }, say("By the rules of {edition}:", { edition: rules })),
    html("h2", {}, headline),
    ...(moves.length ? [html("ol", {}, ...ranked)] : []),
    ...list(reasons),
    html("p", { class: "quiet" }, note),
    ...elsewhere.flatMap(([editions, lines]) => [
      html("h3", {}, lines.length ? say("In {editions}:", { editions }) : editions),
      ...list(lines),
    ]),
  ];
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("change", ({ target }) => {
  const { name, value, checked } = /** @type {HTMLInputElement} */ (target);
  if (name === "position") update();
  else if (name === "brush") update(undefined, {});
  else if (name.startsWith("plays-")) update({ switch: /** @type {Space["colour"]} */ (value) });
  else if (name === "turn") update({ turn: colourIn("turn") });
  else if (name === "tries" || name === "sixes") update({ [name]: Number(value) });
  else if (name === "pops") update({ popped: checked });
  else if (["die", "power", "shield"].includes(name)) update(refit());
});
byId("clear").addEventListener("click", () => {
  field(form, "pops").checked = false;
  for (const radio of form.querySelectorAll("input"))
    if (radio.name === "die") radio.checked = radio.defaultChecked;
  update({ clear: true });
});
byId("undo").addEventListener("click", () => {
  edits = edits.then(() => {
    if (drawn.length > 1) drawn.pop();
    text.value = drawn.at(-1) ?? text.value;
  });
  update(undefined, {});
});
// Tapping either of these may be what ends the typing, so they wait for its ruling.
byId("play").addEventListener("click", async (tap) => {
  if (!awaited) return;
  tap.preventDefault();
  await awaited;
  const link = byId("play").getAttribute("href");
  if (link) goTo(link);
});
byId("copy").addEventListener("click", async () => {
  if (awaited) await awaited;
  byId("copied").textContent = await copyLink(byId("link", HTMLInputElement));
});

// The form waits for the address to be read, which would undo anything chosen meanwhile.
const reading = readAddress().finally(() => form.removeAttribute("inert"));
reading.then(
  ({ rules, fields, problem }) => {
    house.rules = rules;
    byId("link-problem").textContent = problem;
    text.value = fields.position ?? text.defaultValue;
    field(form, "pops").checked = "again" in fields;
    update("refit" in fields ? refit() : undefined, fields);
  },
  (error) => showProblem(error.message),
);
forwardQueryInLinks();
offerNamedRules();
