/** The Learn page: puzzles, lessons and skill, for one person. */

import { api, pageLink } from "../api/index.js";
import { loadFamily, NO_FAMILY } from "../features/family/load.js";
import { showPersonPicker } from "../features/family/person-picker.js";
import { learnerAmong } from "../features/learn/learner.js";
import { skillParts } from "../features/learn/skill-card.js";
import { say, sayCount } from "../i18n/words.js";
import { runAction } from "../ui/action.js";
import { byId, html, redraw, sleep } from "../ui/dom.js";
import { picture } from "../ui/pictures.js";
import { remember } from "../ui/prefs.js";

/** @import { PersonView } from "../api/protocol" */

const POLL_MS = 1500;
const MOST_POLLS = 40;
/** @type {Record<import("../api/protocol").ThemeProgress["key"], string>} */
const PICTURES = {
  bump: "bump",
  escape: "quick",
  landing: "hole",
  chase: "chase",
  out: "out",
  finish: "finish",
  double: "double",
  warp: "warp",
  shield: "shield",
};
/** @type {PersonView | null} */
let learner = null;

/**
 * @param {string} href
 * @param {string} drawing
 * @param {string} title
 * @param {import("../ui/dom.js").Child} mark
 */
function tile(href, drawing, title, mark) {
  const parts = [picture(drawing, learner?.colour ?? "red"), html("b", {}, title), mark];
  return html("li", {}, html("a", { class: "button", href }, ...parts));
}

/** @param {PersonView | null} person */
async function show(person) {
  learner = person;
  byId("skill").hidden = true;
  const [puzzles, lessons] = await Promise.all([
    api.puzzleProgress(person?.id),
    api.lessons(person?.id),
  ]);
  if (learner !== person) return;
  byId("puzzle-what").textContent = puzzles.due
    ? sayCount("{count} to try again", "{count} to try again", puzzles.due)
    : puzzles.level_title;
  byId("lessons").replaceChildren(
    ...lessons.map(({ key, title, picture: drawing, done }) => {
      const words = html("span", { class: "unseen" }, say("Done"));
      const star = done && html("span", { class: "done" }, picture("star"), words);
      return tile(pageLink("lesson", { key }), drawing, title, star);
    }),
  );
  byId("themes").replaceChildren(
    ...puzzles.themes.map(({ key, title, solved, total }) => {
      const count = html("small", {}, say("{solved} of {total}", { solved, total }));
      return tile(pageLink("puzzle", { theme: key }), PICTURES[key], title, count);
    }),
  );
  byId("learn").classList.remove("waiting");
  if (person) await showSkill(person);
}

/** @param {PersonView} person The coach may still be going through their last game. */
async function showSkill(person) {
  let now = person;
  for (let polls = 0; polls < MOST_POLLS; polls++) {
    const skill = await api.skillOf(person.id);
    if (polls) now = (await loadFamily()).people.find(({ id }) => id === person.id) ?? now;
    if (learner !== person || !skill) return;
    byId("skill").hidden = false;
    byId("skill-working").hidden = !skill.is_working;
    redraw(byId("skill-parts"), [now, skill], () => skillParts(now, skill));
    if (!skill.is_working) return;
    await sleep(POLL_MS);
  }
}

/** @param {PersonView | null} person */
async function choose(person) {
  await runAction(byId("problem"), () => show(person), {});
  byId("learn").classList.remove("waiting");
}

async function load() {
  const { people } = await loadFamily().catch(() => NO_FAMILY);
  const chosen = learnerAmong(people);
  showPersonPicker(byId("players"), people, chosen, (person) => {
    remember({ learner: person.id });
    choose(person);
  });
  await choose(chosen);
}

addEventListener("pageshow", (event) => event.persisted && load());
load();
