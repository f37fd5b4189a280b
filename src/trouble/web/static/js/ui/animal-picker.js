/** The template `parts.animal_picker`. */

import { field } from "./dom.js";
import { faceOf } from "./pictures.js";

/**
 * Tick a player's animal, and offer the ones from the path that are theirs.
 * @param {HTMLFormElement} form
 * @param {string} animal
 * @param {string[]} earned
 */
export function pickAnimal(form, animal, earned = []) {
  for (const label of form.querySelectorAll("[data-earned]")) {
    const face = label.querySelector("input")?.value ?? "";
    if (!label.toggleAttribute("hidden", face !== animal && !earned.includes(face)))
      label.lastElementChild?.replaceChildren(faceOf({ face }));
  }
  field(form, "animal").value = animal;
}
