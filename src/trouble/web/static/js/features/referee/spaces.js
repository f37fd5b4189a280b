/** A button on every space of the board, for fingers and for the keyboard. */

import { at } from "../../board/geometry.js";
import { nearest } from "../../board/input.js";
import { say } from "../../i18n/words.js";
import { html } from "../../ui/dom.js";

/** @import { SketchView, Space } from "../../api/protocol" */

/**
 * @param {import("../../board/surface.js").Surface} board
 * @param {Space[]} spaces
 * @param {(space: Space) => void} chosen
 * @returns {(sketch: SketchView) => void} Brings the buttons' labels up to date.
 */
export function addSpaces(board, spaces, chosen) {
  const points = spaces.map(({ colour, place }) => board.point(colour, place));
  const buttons = points.map((point, index) => {
    const button = html("button", { type: "button", class: "spot space", tabindex: index && -1 });
    button.style.transform = at(point);
    button.addEventListener("keydown", (key) => {
      const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[key.key];
      if (!step) return;
      key.preventDefault();
      const next = buttons[(index + step + buttons.length) % buttons.length];
      for (const each of buttons) each.tabIndex = each === next ? 0 : -1;
      next.focus();
    });
    return button;
  });
  const label = say("The spaces. Arrow keys go round the board.");
  board.element.append(html("div", { role: "group", "aria-label": label }, ...buttons));
  board.element.addEventListener("click", (tap) => {
    const space =
      spaces.find((_, index) => buttons[index] === tap.target) ??
      nearest(
        board.element,
        tap,
        spaces.map((each, index) => [points[index], each]),
      );
    if (space) chosen({ colour: space.colour, place: space.place });
  });
  return (sketch) => {
    for (const [index, { label }] of sketch.spaces.entries())
      buttons[index].setAttribute("aria-label", label);
  };
}
