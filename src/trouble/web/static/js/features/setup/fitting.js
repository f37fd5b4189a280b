/** A plan's seats, with the head starts that their table has room for. */

import { COLOURS, opposite } from "../../board/geometry.js";
import { facts } from "../../ui/facts.js";
import { isAhead, unusedAnimal } from "./seat-plan.js";

/** @import { HeadStart, NewSeat } from "../../api/protocol" */
/** @import { SeatPlan } from "./seat-plan.js" */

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
function withFittingHeadStarts(seats, options) {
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

/**
 * @param {SeatPlan} plan
 * @param {Record<string, unknown>} options A head start is cut down to what these allow.
 * @returns {NewSeat[]}
 */
export function seatsOf(plan, options) {
  const seats = { ...plan.seats };
  for (const colour of plan.teams ? COLOURS : []) {
    const alone = !seats[colour] && seats[opposite(colour)];
    if (!alone) continue;
    // With no name and no animal, a player's two colours would be taken for two players.
    const blank = alone.kind === "person" && !alone.name?.trim() && !alone.animal;
    const player = blank ? { ...alone, animal: unusedAnimal({ ...plan, seats }) } : alone;
    seats[colour] = seats[opposite(colour)] = player;
  }
  const seated = COLOURS.flatMap((colour) => (seats[colour] ? { ...seats[colour], colour } : []));
  return withFittingHeadStarts(seated, options);
}
