/** The board on the front page. It plays by itself for a while, and then for whoever pops it. */

import { Board } from "../../board/board.js";
import { COLOURS, STEPS } from "../../board/geometry.js";
import { say } from "../../i18n/words.js";
import { prefersReducedMotion, sleep } from "../../ui/dom.js";
import { prefs } from "../../ui/prefs.js";

const FACES = { red: "fox", green: "frog", blue: "dog", yellow: "cat" };
const DEMO_POPS = [4, 3, 5, 2, 3, 6, 4, 1, 5, 2]; // These lead to a bump.

/** @param {HTMLElement} parent */
export function createDemoBoard(parent) {
  const board = new Board(parent, {
    label: say("A Trouble board"),
    blink: true,
    onPop: () => play(1 + Math.floor(Math.random() * 6)),
  });
  // The place of each colour's one moving peg, which never leaves the track.
  const runners = { red: "5", green: "2", blue: "3", yellow: "4" };
  const pegs = () => ({
    red: [runners.red, "H", "F3", "F4"],
    green: [runners.green, "H", "H", "F4"],
    blue: [runners.blue, "H", "H", "F2"],
    yellow: [runners.yellow, "H", "H", "F4"],
  });
  const spaceOf = (/** @type {keyof typeof runners} */ colour) =>
    (Number(runners[colour]) + (COLOURS.indexOf(colour) * STEPS.length) / 4) % STEPS.length;
  let turn = 0;
  let busy = false;

  /** @param {number} die */
  async function play(die) {
    if (busy) return;
    busy = true;
    while (runners[COLOURS[turn % 4]] === "H" && die < 6) turn += 1;
    const colour = COLOURS[turn++ % 4];
    const source = runners[colour];
    const hops = Array.from({ length: die }, (_, hop) => (Number(source) + hop + 1) % STEPS.length);
    const path = source === "H" ? ["0"] : hops.map(String);
    const target = path[path.length - 1];
    await board.play({ kind: "popped", text: "", colour, die, ms: 650 });
    await board.play({
      kind: "moved",
      text: "",
      colour,
      source,
      target,
      path,
      ms: 220 * path.length,
    });
    runners[colour] = target;
    const hit = COLOURS.find((other) => other !== colour && spaceOf(other) === spaceOf(colour));
    if (hit) {
      await board.play({ kind: "bumped", text: "", colour: hit, place: runners[hit], ms: 700 });
      runners[hit] = "H";
    }
    board.set({ can: "pop", domeColour: COLOURS[turn % 4] });
    busy = false;
  }

  /** The demo stops at the first touch, which turns sound on, and does not repeat. */
  async function playDemo() {
    let touched = prefersReducedMotion() || prefs.speak;
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, () => (touched = true), { once: true, capture: true });
    for (const die of DEMO_POPS) {
      await sleep(1500);
      if (touched || document.hidden) return;
      await play(die);
    }
  }

  board.dome.tabIndex = -1;
  board.set({
    board: { pegs: pegs(), shields: {} },
    looks: COLOURS.map((colour) => ({ colour, face: FACES[colour] })),
    nearest: "red",
    pop: { die: 6 },
    can: "pop",
    domeColour: "red",
    moods: true,
  });
  playDemo();
}
