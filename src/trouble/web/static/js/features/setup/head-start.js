/** The dialog that shows each head start as the pegs that a seat would begin with. */

import { say, sayCount } from "../../i18n/words.js";
import { byId, html, redraw } from "../../ui/dom.js";
import { figureOf, picture } from "../../ui/pictures.js";
import { lookOf } from "./seat-plan.js";

/** @import { HeadStart, NewSeat } from "../../api/protocol" */

/** @param {Required<HeadStart>} start */
function wordsFor({ on_start, in_finish }) {
  if (!in_finish) return on_start ? say("One peg on Start") : say("No head start");
  if (!on_start) return sayCount("{count} peg in Finish", "{count} pegs in Finish", in_finish);
  return sayCount(
    "{count} peg in Finish, one on Start",
    "{count} pegs in Finish, one on Start",
    in_finish,
  );
}

/**
 * @param {NewSeat} seat
 * @param {Record<string, string>} options
 * @param {(start: HeadStart) => void} picked
 */
export function drawHeadStarts(seat, options, picked) {
  const [pegs, allOut] = [Number(options.pegs), options.head_start === "true"];
  const starts = Array.from({ length: pegs }, (_, in_finish) =>
    (allOut ? [false] : [false, true]).map((on_start) => ({ in_finish, on_start })),
  ).flat();
  /** @type {(place: string, count: number) => HTMLElement | false} */
  const group = (place, count) =>
    count > 0 &&
    html(
      "span",
      { class: place },
      picture(place),
      ...Array.from({ length: count }, () => figureOf(lookOf(seat))),
    );
  const rungs = byId("rungs");
  rungs.dataset.colour = seat.colour;
  redraw(rungs, [lookOf(seat), starts], () =>
    starts.map((start) => {
      const out = Number(allOut || start.on_start);
      const radio = html("input", { type: "radio", name: "rung" });
      radio.addEventListener("change", () => picked(start));
      const drawn = html(
        "span",
        { class: "begin" },
        group("out", out),
        group("finish", start.in_finish),
      );
      if (!drawn.children.length) drawn.append(picture("home"));
      return html("label", { class: "choice" }, radio, html("span", {}, drawn, wordsFor(start)));
    }),
  );
  const { in_finish = 0, on_start = false } = seat.head_start ?? {};
  const given = starts.findIndex(
    (each) => each.in_finish === in_finish && each.on_start === on_start,
  );
  rungs.querySelectorAll("input")[given].checked = true;
  byId("even").hidden = !seat.little;
}
