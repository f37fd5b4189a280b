/** The prompt that says what a table is waiting for, and the one button that is offered with it. */

import { paragraph, say } from "../../i18n/words.js";
import { prefs } from "../../ui/prefs.js";
import { timerRuns } from "./timer.js";
import { seatsElsewhere } from "./viewer.js";

/** @import { SeatView, TableView } from "../../api/protocol" */
/** @import { Viewer } from "./viewer.js" */
/** @typedef {{label: string, does: string, colours?: string[], quiet?: boolean}} Offer */

/**
 * For each animal: what to say when there is a choice, and when there is one move.
 * @type {Record<string, (die: string) => [string, string]>}
 */
const PICKS = {
  // Translators: the pegs wear the player's animal. One line on a phone: about 30 letters.
  cat: (die) => [say("A {die}! Pick a cat", { die }), say("A {die}! Tap the cat", { die })],
  dog: (die) => [say("A {die}! Pick a dog", { die }), say("A {die}! Tap the dog", { die })],
  fox: (die) => [say("A {die}! Pick a fox", { die }), say("A {die}! Tap the fox", { die })],
  frog: (die) => [say("A {die}! Pick a frog", { die }), say("A {die}! Tap the frog", { die })],
  lion: (die) => [say("A {die}! Pick a lion", { die }), say("A {die}! Tap the lion", { die })],
  owl: (die) => [say("A {die}! Pick an owl", { die }), say("A {die}! Tap the owl", { die })],
  panda: (die) => [say("A {die}! Pick a panda", { die }), say("A {die}! Tap the panda", { die })],
  rabbit: (die) => [
    say("A {die}! Pick a rabbit", { die }),
    say("A {die}! Tap the rabbit", { die }),
  ],
  peg: (die) => [say("A {die}! Pick a peg", { die }), say("A {die}! Tap the peg", { die })],
};

// The reasons for a stuck peg that force a move, as `narration/moves.py` words them.
const FORCING = [
  say("A peg can come out, so it must."),
  say("The peg on Start must move, to make room for the next one."),
  say("Another peg can bump, so you must bump."),
];

/** @param {TableView} table Boost adds nothing to a peg that comes out. */
function isBoosted({ last_pop, moves }) {
  return last_pop?.power === "boost" && moves.some(({ source }) => source !== "H");
}

/** @param {TableView} table Returns what the Power Die does to the moves on offer. */
function powerOf(table) {
  const { last_pop, moves } = table;
  switch (last_pop?.power) {
    case "boost":
      return isBoosted(table)
        ? say("Boost: a peg that is out moves two more.")
        : say("Boost does nothing this time.");
    case "start":
      return moves.some(({ source }) => source === "H")
        ? say("Start: a peg may come out.")
        : say("The Start face does nothing this time.");
    case "shield":
      return moves.some(({ target }) => target[0] !== "F")
        ? say("Shield: the peg that moves is protected.")
        : say("Shield does nothing this time.");
    default:
      return "";
  }
}

/** @param {TableView} table Returns why the moves are as they are, where the die does not say. */
export function explanationOf(table) {
  if (table.doubt) return table.doubt.why;
  const forcing = FORCING.filter((why) => Object.values(table.stuck).includes(why));
  return paragraph([powerOf(table), ...forcing].filter(Boolean));
}

/**
 * @param {Viewer} viewer
 * @param {SeatView} seat The one whose turn it is.
 */
export function promptFor({ table, you, may, shared, television }, seat) {
  const { name } = seat;
  const die = `${table.last_pop?.die}${isBoosted(table) ? "+2" : ""}`;
  if (table.paused) return say("Paused");
  if (table.hint_reason) return say("Hint: {reason}", { reason: table.hint_reason });
  if (table.doubt && !may("move")) return say("The tutor asks {name}: sure?", { name });
  if (table.nudged && (television ? !seat.away : may("pop") || may("move")))
    return say("{name}, it is your go!", { name });
  if (may("move")) {
    const [choice, only] = (PICKS[prefs.plainPegs ? "peg" : seat.face] ?? PICKS.peg)(die);
    return table.moves.length > 1 ? choice : only;
  }
  if (may("pop")) {
    if (table.phase === "opening") return say("{name}, pop to see who starts", { name });
    if (table.last_pop?.kind === "popped" && table.last_pop.colour === seat.colour)
      return say("{name}, pop again!", { name });
    return shared
      ? say("{name}'s turn! Press the dome", { name })
      : say("Your turn! Press the dome");
  }
  if (table.nudged && !seat.away) return say("{name} has been nudged", { name });
  if (seat.kind === "open") return say("{name}'s seat is open", { name });
  if (seat.away && !seat.bot && !timerRuns(table))
    return say("{name} is away. The game will wait", { name });
  if (table.moves.length) return say("{name} popped a {die}", { name, die });
  return you.seats.length || you.host || television
    ? say("{name}'s turn", { name })
    : say("You are watching {name}", { name });
}

/**
 * @param {Viewer} viewer
 * @param {boolean} idle Whether nothing has happened for a good while.
 * @returns {Offer | undefined} `does` is a command, or a dialog to open.
 */
export function offerFor(viewer, idle) {
  const { table, you, may } = viewer;
  const seat = table.seats.find(({ colour }) => colour === table.turn);
  if (!seat) return undefined;
  const { colour, name } = seat;
  /** @type {(does: string, player: string) => string[]} In teams, a player may have two. */
  const coloursFor = (does, player) =>
    table.seats.filter((s) => s.name === player && may(does, s.colour)).map((s) => s.colour);
  if (may("resume")) return { label: say("Go on"), does: "resume" };
  // Not offered while somebody still plays on this screen, who could tap it by mistake.
  const playing = table.seats.some(({ colour, bot }) => you.seats.includes(colour) && !bot);
  const elsewhere = seatsElsewhere(viewer);
  const own =
    !playing && table.seats.find((s) => may("reclaim", s.colour) && !elsewhere.includes(s));
  if (own)
    return {
      label: say("Take my seat back"),
      does: "reclaim",
      colours: coloursFor("reclaim", own.name),
    };
  const canSit = table.seats.some(({ colour }) => may("sit", colour));
  if (!you.seats.length && elsewhere.length) {
    const colours = coloursFor("reclaim", elsewhere[0].name);
    const hasChoice = canSit || colours.length < elsewhere.length;
    // Translators: move a seat to this device, from another of the family's.
    return { label: say("Play here"), does: hasChoice ? "seating" : "reclaim", colours };
  }
  if (!you.seats.length && canSit) return { label: say("Take a seat"), does: "joining" };
  if (you.seats.includes(colour) && !seat.bot) return undefined;
  // Two people may share the device that seats were handed over to.
  const spare = table.seats.find((s) => !you.host && may("sit", s.colour));
  const another = spare && {
    label: say("Take {name}'s seat", { name: spare.name }),
    does: "joining",
    quiet: spare !== seat,
  };
  if (seat.bot) return another;
  if (idle && may("nudge")) return { label: say("Nudge {name}", { name }), does: "nudge" };
  const missing = seat.away || (table.nudged && idle);
  if (seat.kind === "open" && may("lend", colour))
    return { label: say("Change the seat"), does: "seating" };
  if (missing && may("lend", colour))
    return {
      label: say("Let a bot play"),
      does: "lend",
      colours: coloursFor("lend", name),
      quiet: true,
    };
  const watching = !you.seats.length && !you.host;
  return watching && seat.away ? { label: say("Is that you?"), does: "seating" } : another;
}
