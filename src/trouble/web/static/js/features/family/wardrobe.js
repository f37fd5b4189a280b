/** Picking a person's animal and outfit, by pictures. Each tap is kept at once. */

import { api } from "../../api/index.js";
import { popSound } from "../../audio/sound.js";
import { speak } from "../../audio/speech.js";
import { say } from "../../i18n/words.js";
import { byId, html, prefersReducedMotion } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { faceOf, figureOf, icon, rewardPicture } from "../../ui/pictures.js";
import { lookOfPerson } from "./looks.js";
import { gamesToGo } from "./rewards.js";

/** @import { PersonView } from "../../api/protocol" */
/** @typedef {Parameters<typeof api.wear>[1]} Kind */

const RATTLE_MS = 550;

/** Taps are saved in their order, however fast they come. */
let saving = Promise.resolve();

/**
 * @param {PersonView} person
 * @param {unknown[]} taken Animals that others have.
 * @param {(person: PersonView, kind: Kind) => void} changed Called once a change has been kept.
 */
export function openWardrobe(person, taken, changed) {
  const [dialog, problem] = [byId("wardrobe", HTMLDialogElement), byId("wardrobe-problem")];
  let [shown, kept] = [person, person];

  function draw() {
    byId("mirror").replaceChildren(figureOf(lookOfPerson(shown)));
    for (const radio of dialog.querySelectorAll("input")) {
      const worn = radio.name === "animal" ? shown.animal : shown.outfit?.[radio.name];
      radio.checked = radio.value === (worn ?? "");
    }
  }

  /** @type {(kind: Kind, key: string) => void} */
  function pick(kind, key) {
    const wanted = wearing(shown, kind, key);
    shown = wanted;
    problem.textContent = "";
    draw();
    if (kind === "dome sound") popSound(key, RATTLE_MS);
    if (!prefersReducedMotion())
      byId("mirror").firstElementChild?.animate({ translate: ["0", "0 -12%", "0"] }, 260);
    saving = saving.then(async () => {
      try {
        await api.wear(person.id, kind, key);
        kept = wearing(kept, kind, key);
        changed(kept, kind);
      } catch (error) {
        problem.textContent = error instanceof Error ? error.message : `${error}`;
      }
      if (shown !== wanted || !problem.textContent) return;
      shown = kept;
      draw();
    });
  }

  /** @param {string} why */
  function refuse(why) {
    problem.textContent = why;
    speak(why, { asked: person.little });
  }

  for (const rail of dialog.querySelectorAll("fieldset")) {
    const kind = /** @type {Kind} */ (rail.name);
    const choices = choicesOf(person, kind, taken);
    for (const choice of choices) {
      const radio = /** @type {HTMLInputElement} */ (choice.control);
      if (radio.disabled) choice.addEventListener("click", () => refuse(choice.title));
      else radio.addEventListener("click", () => pick(kind, radio.value));
    }
    rail.lastElementChild?.replaceChildren(...choices);
  }
  dialog.dataset.colour = person.colour;
  problem.textContent = "";
  draw();
  dialog.showModal();
}

/** @type {(person: PersonView, kind: Kind, key: string) => PersonView} */
function wearing(person, kind, key) {
  if (kind === "animal") return { ...person, animal: /** @type {PersonView["animal"]} */ (key) };
  return { ...person, outfit: { ...person.outfit, [kind]: key } };
}

/**
 * What is free, what has been opened, and in grey the next one to come.
 * @param {PersonView} person
 * @param {Kind} kind
 * @param {unknown[]} taken
 */
function choicesOf({ earned, games, animal }, kind, taken) {
  /** @type {(value: string, name: string, picture: Element, isAhead?: boolean) => HTMLLabelElement} */
  const choice = (value, name, picture, isAhead = false) => {
    const isTaken = !isAhead && taken.includes(value) && value !== animal;
    const disabled = isAhead || isTaken;
    return html(
      "label",
      {
        class: "choice",
        title: isTaken ? say("Somebody has that animal already. Pick another.") : name,
      },
      html("input", { type: "radio", name: kind, value, disabled, "aria-label": name }),
      html("span", {}, picture),
    );
  };
  const free =
    kind === "animal"
      ? Object.entries(facts.animals).flatMap(([face, { name, free }]) =>
          free ? choice(face, name, faceOf({ face })) : [],
        )
      : [
          kind === "dome sound"
            ? choice("", say("The usual pop"), rewardPicture("pop"))
            : choice("", say("Nothing"), icon("close")),
        ];
  const all = Object.entries(facts.rewards).filter(([, reward]) => reward.kind === kind);
  const next = all.find(([key]) => !earned.includes(key));
  const rewards = all.flatMap(([key, reward]) => {
    if (earned.includes(key)) return choice(key, reward.title, rewardPicture(key));
    return key === next?.[0] ? choice(key, gamesToGo(reward, games), rewardPicture(key), true) : [];
  });
  return [...free, ...rewards];
}
