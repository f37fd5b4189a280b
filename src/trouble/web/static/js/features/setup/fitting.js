/** Which head starts a table has room for. */

import { COLOURS } from "../../board/geometry.js";
import { facts } from "../../ui/facts.js";

/** @import { HeadStart, NewSeat } from "../../api/protocol" */

/** @param {HeadStart | null | undefined} start Even it up may have found that none is needed. */
export const isAhead = (start) => Boolean(start?.on_start || start?.in_finish || start?.steps);

/** @param {HeadStart | null | undefined} start Equal for head starts that place the same pegs. */
export const pegsKey = (start) => `${start?.in_finish ?? 0} ${start?.steps || !!start?.on_start}`;

/**
 * Every head start for a seat, from none to the largest. No peg is on another's peg or Start.
 * @param {NewSeat["colour"]} colour
 * @param {NewSeat[]} seats
 * @param {Record<string, unknown>} options
 * @returns {HeadStart[]}
 */
export function headStartsFor(colour, seats, options) {
  const closed = seats.flatMap((seat) => {
    const apart = COLOURS.indexOf(seat.colour) - COLOURS.indexOf(colour);
    return facts.closed_steps.at(apart)?.[seat.head_start?.steps ?? 0];
  });
  const open = [...facts.closed_steps[0].keys()].filter((n) => n && !closed.includes(n));
  return Array.from({ length: Number(options.pegs) }, (_, in_finish) => [
    { in_finish },
    ...(`${options.head_start}` === "true" ? [] : [{ in_finish, on_start: true }]),
    ...open.map((steps) => ({ in_finish, steps })),
  ]).flat();
}

/**
 * The seats, with each head start cut down to the nearest that fits.
 * @param {NewSeat[]} seats
 * @param {Record<string, unknown>} options
 */
export function withFittingHeadStarts(seats, options) {
  /** @type {(start: HeadStart) => number} */
  const along = ({ steps, on_start }) => steps || Number(Boolean(on_start)) - 1;
  /** @type {NewSeat[]} */
  const fitted = seats.map((seat) => ({ ...seat, head_start: null }));
  for (const [index, { colour, head_start: asked, little }] of seats.entries()) {
    if (!asked || (asked.evened && !little)) continue;
    const in_finish = Math.min(asked.in_finish ?? 0, Number(options.pegs) - 1);
    const start = headStartsFor(colour, fitted, options)
      .reverse()
      .find((each) => each.in_finish === in_finish && along(each) <= along(asked));
    const { evened } = asked;
    if (evened || isAhead(start))
      fitted[index].head_start = { ...start, ...(evened && { evened }) };
  }
  return fitted;
}
