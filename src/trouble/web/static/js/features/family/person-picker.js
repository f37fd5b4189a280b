/** A row of the family's faces, of which one is chosen. */

import { html } from "../../ui/dom.js";
import { faceOf } from "../../ui/pictures.js";
import { lookOfPerson, nameOf } from "./looks.js";

/** @import { PersonView } from "../../api/protocol" */

/**
 * @param {HTMLElement} group It is hidden while there is nobody to choose between.
 * @param {PersonView[]} people
 * @param {PersonView | null | undefined} chosen
 * @param {(person: PersonView) => void} onChoose
 */
export function showPersonPicker(group, people, chosen, onChoose) {
  group.hidden = people.length < 2;
  group.replaceChildren(
    ...people.map((person) => {
      const radio = html("input", { type: "radio", name: "player", checked: person === chosen });
      radio.addEventListener("change", () => onChoose(person));
      const face = html("span", {}, faceOf(lookOfPerson(person)), html("bdi", {}, nameOf(person)));
      return html("label", { class: "choice" }, radio, face);
    }),
  );
}
