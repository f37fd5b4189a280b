/**
 * The drawings of everything on the path, in the style of `templates/art/faces.html`. `pictures.js`
 * imports this only when one is needed, and it then joins the page's sprites.
 *
 * What is worn is never mostly one of the four seats' colours, unless it is the wearer's own.
 */

/** Where a hat's brim sits on each head, so that the ears, the eyes and any horn still show. */
export const HAT_PLACES = new Map([
  ["plain", "translate(0 -24)scale(.92)"],
  ["cat", "translate(0 -25)scale(.76)"],
  ["dog", "translate(0 -26)scale(.92)"],
  ["fox", "translate(0 -24)scale(.84)"],
  ["frog", "translate(0 -35)scale(.74)"],
  ["lion", "translate(0 -28)scale(.86)"],
  ["owl", "translate(0 -28)scale(.8)"],
  ["panda", "translate(0 -26)scale(.76)"],
  ["rabbit", "translate(0 -16)scale(.68)"],
  ["monkey", "translate(0 -26)scale(.92)"],
  ["penguin", "translate(0 -29)scale(.88)"],
  ["unicorn", "translate(-21 -25)rotate(-30)scale(.62)"],
  ["elephant", "translate(0 -27)scale(.86)"],
  ["dragon", "translate(0 -25)scale(.68)"],
]);

/** @type {(id: string, transform: string) => string} */
const at = (id, transform) => `<use href="#${id}" transform="${transform}"/>`;

/** @param {string} half Returns it with its mirror image. */
const both = (half) => `${half}<g transform="scale(-1 1)">${half}</g>`;

/** @type {(place: string, petals: string) => string} */
const flower = (place, petals) =>
  `<g transform="${place}"><path class="edged thin" fill="${petals}" d="M-3.5-4.9A4.8 4.8 0 1 1 3.5-4.9A4.8 4.8 0 1 1 5.7 1.9A4.8 4.8 0 1 1 0 6A4.8 4.8 0 1 1-5.7 1.9A4.8 4.8 0 1 1-3.5-4.9"/><circle fill="#ffb92e" r="3.4"/></g>`;

/** @type {(place: string) => string} */
const star = (place) =>
  `<path class="gold" transform="${place}" d="M0-10 3-3.5 10-3 4.5 2 6 9 0 5-6 9-4.5 2-10-3-3-3.5Z"/>`;

/** A hat's brim is at 0 0. */
const HATS = {
  propeller: `
    <path class="stem" d="M0-22v-10"/>
    <path class="pink edged" d="M0-33C-30-46-31-23 0-33"/><path class="gold edged" d="M0-33C31-43 30-20 0-33"/><circle class="cream edged" cy="-33" r="3.5"/>
    <path class="cream edged" d="M-25 0C-25-31 25-31 25 0Z"/><path class="violet edged thin" d="M0-23Q-12-16-10 0H10Q12-16 0-23Z"/>
    <path class="gold edged" d="M-27 1Q0-8 27 1Q22 8 0 5Q-22 8-27 1Z"/>`,
  pirate: `
    <path class="edged" fill="#352a63" d="M-34 3Q-39-14-26-16C-20-44 20-44 26-16Q39-14 34 3Q0-4-34 3Z"/>
    <path class="tassel" d="M-30-2Q0-9 30-2"/>
    <path class="glint" d="M-11-20 11-11M11-20-11-11"/><path fill="#fff" stroke="#352a63" stroke-width="1.5" d="M-5-17A8.5 8 0 1 1 5-17v4H-5Z"/><path class="line" d="M-3.2-23h.1M3.2-23h.1"/>`,
  flowers: `
    ${both('<path class="edged thin" fill="#a8e6b8" d="M9-6Q10-23 24-22Q24-10 9-6M24 2Q34-12 41-3Q36 6 24 2"/>')}
    ${both(flower("translate(20 -2)rotate(20)", "#fff"))}${flower("translate(0 -9)scale(1.35)", "#ff9db8")}`,
  wizard: `
    <ellipse class="edged" fill="#6a2fd0" cy="-1" rx="31" ry="7"/>
    <path class="violet edged" d="M-19-3C-14-20-9-38 4-46Q17-50 25-37Q15-40 12-35C13-24 17-12 19-3Q0 4-19-3Z"/>
    ${star("translate(-1 -15)scale(.9)")}${star("translate(4 -33)scale(.42)")}<circle class="gold edged thin" cx="26" cy="-35" r="4"/>`,
  cowboy: `
    <path class="edged" fill="#d99a55" d="M-19-5C-19-24-15-36-8-34Q0-29 8-34C15-36 19-24 19-5Z"/>
    <path fill="#6b3a1e" d="M-17.5-15Q0-11 17.5-15V-4H-17.5Z"/>
    <path class="edged" fill="#eab675" d="M-37-16C-28-1 28-1 37-16C42-1 22 6 0 6S-42-1-37-16Z"/>${star("translate(0 -18)scale(.62)")}`,
  chef: `
    <path class="edged" fill="#fff" d="M-17-14C-36-16-32-41-14-35C-10-49 10-49 14-35C32-41 36-16 17-14V-4H-17Z"/>
    <path fill="none" stroke="#c9c5e0" stroke-width="2.6" d="M-8-13-10-24M0-13v-14M8-13l2-11"/>
    <path class="steel edged" d="M-19-9Q0-12 19-9V3Q0 0-19 3Z"/>`,
  viking: `
    ${both('<path class="cream edged" d="M19-6C36-8 38-25 31-39C29-27 24-21 14-19Z"/>')}
    <path class="steel edged" d="M-24 0C-24-35 24-35 24 0Z"/><path class="gold edged thin" d="M-4-2V-27H4V-2Z"/>
    <path class="edged" fill="#d99a55" d="M-26-6Q0-10 26-6V4Q0 0-26 4Z"/><path class="glint" d="M-18-2h.1M-6-3h.1M6-3h.1M18-2h.1"/>`,
  rainbow: `
    <g fill="none" stroke-width="5.5" stroke-linecap="butt">
      <path stroke="var(--dark)" stroke-width="25" d="M-23-4v-4a23 23 0 0 1 46 0v4"/>
      <path stroke="#ff8fae" d="M-30.5-4v-4a30.5 30.5 0 0 1 61 0v4"/><path stroke="#ffe066" d="M-25.5-4v-4a25.5 25.5 0 0 1 51 0v4"/>
      <path stroke="#8ceab8" d="M-20.5-4v-4a20.5 20.5 0 0 1 41 0v4"/><path stroke="#a98bff" d="M-15.5-4v-4a15.5 15.5 0 0 1 31 0v4"/>
    </g>
    ${both('<path class="edged thin" fill="#fff" d="M13 5A5.5 5.5 0 0 1 13-6A9 9 0 0 1 30-7A6 6 0 0 1 32 5Z"/>')}`,
};

/**
 * Each has what goes `behind` a whole peg and in `front` of it, and how it is placed `alone`.
 * Alone, it may need the `rest` of it, or something to hang on.
 */
const EXTRAS = {
  bow_tie: {
    front: `
      ${both('<path class="violet edged" d="M0 42 19 32Q25 42 19 53Z"/><path class="glint" d="M11 42h.1M17 38h.1M17 47h.1"/>')}
      <circle class="gold edged" cy="42" r="5"/>`,
    alone: "scale(1.9)translate(0 -42)",
  },
  cape: {
    behind: `<path class="violet edged" d="M-15 12C-32 20-44 36-50 56Q-38 51-30 61Q-14 54 0 62Q14 54 30 61Q38 51 50 56C44 36 32 20 15 12Z"/><path class="shade" d="M-14 22-29 58-20 58ZM14 22 29 58 20 58Z"/>`,
    front: `<circle class="gold edged thin" cy="42" r="7"/><path class="violet" d="M2 36-4 43H0L-2 48 4 41H0Z"/>`,
    rest: '<use href="#stand"/><use href="#face-plain" transform="translate(0 6)scale(.72)"/>',
    alone: "scale(.96)translate(0 -22)",
  },
  balloon: {
    behind: `<path fill="none" stroke="var(--dark)" stroke-width="2" d="M53-6C60 14 46 36 22 47"/><path class="pink edged thin" d="M53-9 49-2h8Z"/><path class="pink edged" d="M53-7C30-16 34-44 53-44S76-16 53-7Z"/><path class="shine" d="M56-37q6 2 7 9"/>`,
    alone: "scale(1.05)translate(-48 0)",
  },
  medal: {
    front: `
      ${both('<path class="violet edged thin" d="M20 32 10 35-3 45 5 49Z"/>')}
      <circle class="gold edged" cy="52" r="10.5"/><path fill="#d98a00" transform="translate(0 52)scale(.65)" d="M0-10 3-3.5 10-3 4.5 2 6 9 0 5-6 9-4.5 2-10-3-3-3.5Z"/>`,
    rest: `<path class="violet edged thin" d="M20 32 9 16H-9L-20 32-10 35-4 24H4L10 35Z"/>`,
    alone: "scale(1.8)translate(0 -40)",
  },
  wings: {
    behind: both(
      '<path class="edged" fill="#fff" d="M4 40C20 26 42 24 57 8C63 18 59 28 52 31C57 37 50 44 42 43C43 52 32 54 26 50Q14 54 4 40Z"/><path fill="none" stroke="#c9c5e0" stroke-width="2.4" d="M51 31 38 35M41 43 30 42"/>',
    ),
    alone: "scale(.8 1.1)translate(0 -30)",
  },
  wand: {
    front: `
      <path stroke="var(--dark)" stroke-width="8" d="M-24 54-44 26"/><path stroke="#fff" stroke-width="3" d="M-24 54-44 26"/>
      <path class="gold edged" d="M-54 5-44 12-34 7-37 19-30 28-42 29-48 39-52 28-63 24-54 17Z"/><path class="tassel" d="M-60 38v6M-63 41h6M-62 6v5M-64.5 8.5h5"/>`,
    alone: "scale(1.65)translate(44 -30)",
  },
};

const ANIMALS = {
  monkey: `
    ${both('<circle class="fur" cx="37" cy="2" r="12.5"/><circle class="cream" cx="39" cy="2" r="6"/>')}
    <path class="fur" d="M-9-28Q-13-37-7-42Q-5-36-1-35Q0-43 8-43Q5-36 9-28"/><ellipse class="fur" cy="3" rx="33" ry="33"/>
    <path class="cream" d="M0-12C-10-26-33-14-23 8C-32 24-16 34 0 34S32 24 23 8C33-14 10-26 0-12Z"/>
    ${at("eyes", "translate(0 -2)scale(.86)")}${at("mouth", "translate(0 19)scale(1.4 1.05)")}<path class="line" d="M-3 11h.1M3 11h.1"/>`,
  penguin: `
    ${both('<path class="deep edged" d="M31 6C42 10 49 22 48 33C40 33 33 28 28 22Z"/>')}
    <path class="fur" d="M0-38C24-38 35-14 35 8C35 28 20 36 0 36S-35 28-35 8C-35-14-24-38 0-38Z"/>${at("shine", "translate(6 -12)scale(.85)")}
    <path class="cream" d="M0-2C-4-24-29-20-29 8C-29 26-16 34.5 0 34.5S29 26 29 8C29-20 4-24 0-2Z"/>
    ${at("eyes", "translate(0 1)scale(.92)")}<path class="blush" d="M-21 17h1M20 17h1"/>
    <path class="edged thin" fill="#ffab2e" d="M-10 14Q0 6 10 14Q5 24 0 24T-10 14Z"/>`,
  unicorn: `
    <path class="pink edged" d="M6-30C32-36 44-18 39-4C50 4 46 18 40 20C44 30 34 37 22 31Z"/><path fill="none" stroke="#8a46f0" stroke-width="3.5" d="M33-6Q41 6 34 14Q37 24 31 27"/>
    ${both('<path class="fur" d="M14-26Q20-42 32-44Q36-28 27-15"/><path class="pink" d="M21-26Q24-34 29-37Q30-29 27-23Z"/>')}
    <ellipse class="fur" cy="1" rx="31" ry="30"/><ellipse class="cream edged" cy="22" rx="22" ry="15"/>
    <path class="gold edged" d="M-8-26 0-62 8-26Z"/><path class="edged thin" fill="none" d="M-5-35 4-40M-3-45l5-3"/>
    <path class="pink edged thin" d="M14-26C8-34-14-34-19-20Q-12-22-8-17Q2-17 5-22Q10-20 14-26Z"/>
    ${at("eyes", "translate(0 -3)scale(.9)")}${at("mouth", "translate(0 24)scale(.85)")}<path class="line" d="M-8 17h.1M8 17h.1"/>`,
  elephant: `
    ${both('<path class="fur" d="M20-20C36-40 55-26 52-2C50 20 38 30 24 18Z"/><path class="pink" d="M30-16C39-26 47-17 45-3C44 10 38 18 30 14Z"/>')}
    <ellipse class="fur" cy="0" rx="31" ry="31"/>${at("shine", "translate(6 -5)scale(.8)")}
    ${both('<path class="cream edged thin" d="M10 20Q13 34 25 35Q19 27 19 16Z"/>')}
    <path class="fur" d="M-9 8C-10 26-8 44 7 44C14 44 19 40 20 34L12 31C7 38 7 24 9 8"/><path class="stripe thin" d="M-4 17h8M-3 24h6"/>
    ${at("eyes", "translate(0 -4)scale(.95)")}`,
  dragon: `
    ${both('<path class="cream edged" d="M13-26C16-38 24-47 35-50C31-40 31-30 28-19Z"/><path class="deep edged" d="M28-16 50-20 43-7 52 2 41 6 44 17 28 14Z"/>')}
    <path class="gold edged thin" d="M-8-27 0-41 8-27Z"/><ellipse class="fur" cy="0" rx="33" ry="29"/>
    <path class="lit edged" d="M-20 9Q-12 2-5 7H5Q12 2 20 9C34 16 28 36 0 36S-34 16-20 9Z"/><path class="line" d="M-10 12h.1M10 12h.1"/>
    ${at("eyes", "translate(0 -8)scale(.95)")}<path class="white when-smiling" d="M-11 23l2 7 5-5M11 23l-2 7-5-5"/>${at("mouth", "translate(0 20)scale(1.7 1.2)")}`,
};

/** @param {string} inside Returns a dome, with what its sound is like leaping out of it. */
const dome = (inside) => `
  <rect class="steel outlined" x="-42" y="32" width="84" height="13" rx="6"/>
  <path class="outlined" fill="#bfe9ff" d="M-35 32C-35-12 35-12 35 32Z"/><path class="glint" fill="none" d="M-26 21q2-9 9-13"/>
  <g transform="translate(0 19)rotate(12)"><rect class="outlined thin" fill="#fff" x="-9" y="-9" width="18" height="18" rx="4"/><path class="line" d="M-4-4h.1M4 4h.1"/></g>${inside}
  <path class="gold outlined thin" d="M36-44 49-40V-33L41-35V-17A7 6 0 1 1 36-23Z"/>`;

/** @type {(tray: string, field: string, scene: string) => string} */
const board = (tray, field, scene) => `
  <rect class="outlined" fill="${tray}" x="-45" y="-45" width="90" height="90" rx="17"/>
  <path fill="none" stroke="#24164566" stroke-width="5.5" d="M-20-38h.1M-7-38h.1M7-38h.1M20-38h.1M-20 38h.1M-7 38h.1M7 38h.1M20 38h.1M-38-20v.1M-38-7v.1M-38 7v.1M-38 20v.1M38-20v.1M38-7v.1M38 7v.1M38 20v.1M-32-32h.1M32-32h.1M-32 32h.1M32 32h.1"/>
  <path class="outlined thin" fill="${field}" d="M-18-31H18L31-18V18L18 31H-18L-31 18V-18Z"/>${scene}`;

/** What is not worn or a face. */
const OTHERS = {
  pop: dome('<path class="line" d="M-30-4l-9-9M-13-12l-4-14M8-13l3-14"/>'), // The sound that is free.
  boing: dome(
    '<path class="outlined" fill="none" d="M-8-1C-34-4-30-15-12-14S2-7-12-9-34-24-16-25-2-18-15-20-28-28-21-33"/><circle class="pink outlined" cx="-17" cy="-39" r="10"/>',
  ),
  bubbles: dome(
    '<g class="outlined thin" fill="#d6f4ff"><circle cx="-20" cy="-29" r="16"/><circle cx="10" cy="-16" r="9"/><circle cx="10" cy="-41" r="6.5"/><circle cx="-39" cy="-4" r="6"/></g><path class="glint" fill="none" d="M-29-30q1-7 8-8M7-19h.1"/>',
  ),
  drum: dome(
    '<g transform="translate(-13 -20)rotate(-12)"><path class="violet outlined" d="M-23-11V9C-23 19 23 19 23 9V-11Z"/><path class="tassel" d="M-19-3-11 12-1-2 10 12 19-3"/><ellipse class="cream outlined" cy="-11" rx="23" ry="8"/><path class="line" d="M-22-29-7-14M22-27 7-14"/><path class="line bold" d="M-6-13h.1M6-13h.1"/></g>',
  ),
  jungle: board(
    "#e9c58a",
    "#a5e27c",
    `<path class="outlined thin" fill="#b9772f" d="M-7 27Q-1 10-3-8H4Q7 10 4 27Z"/>${both('<path class="outlined thin" fill="#1f9d55" d="M0-8Q22-12 24 10Q14-2 0-8M0-8Q8-30 26-17Q12-17 0-8"/>')}<circle class="gold outlined thin" cy="-7" r="4.5"/>`,
  ),
  ocean: board(
    "#fff0c9",
    "#4cc3ee",
    '<path class="outlined thin" fill="#ff9a3d" d="M10 3 25-8Q21 3 25 14ZM-23 3C-12-16 8-12 14 3C8 18-12 22-23 3Z"/><path class="glint" fill="none" d="M-2-6q4 9 0 18M-18-14h.1M-11-21h.1"/><path class="line" d="M-13 1h.1"/>',
  ),
  castle: board(
    "#d5d2e6",
    "#b79bff",
    '<path class="cream outlined thin" d="M-22 23V-8h5v4h4v-4h5V4H8V-8h5v4h4v-4h5V23ZM-8 4V-10H8V4"/><path class="pink outlined thin" d="M-11-10 0-26 11-10Z"/><path class="ink" d="M-6 23V15a6 6 0 0 1 12 0v8Z"/>',
  ),
};

/** @type {(drawing: string, transform: string) => string} Off a peg, its outline is in ink. */
const thing = (drawing, transform) => `<g class="thing" transform="${transform}">${drawing}</g>`;

const sprites = [
  ...Object.entries(HATS).flatMap(([key, hat]) => [
    [`hat-${key}`, hat],
    [`reward-${key}`, thing(hat, "translate(0 23)scale(1.25)")],
  ]),
  ...Object.entries(EXTRAS).flatMap(([key, extra]) => {
    const { behind, front, rest, alone } = { behind: "", front: "", rest: "", ...extra };
    return [
      [`behind-${key}`, behind],
      [`front-${key}`, front],
      [`reward-${key}`, thing(behind + rest + front, alone)],
    ];
  }),
  ...Object.entries(ANIMALS).flatMap(([key, face]) => [
    [`face-${key}`, face],
    [`reward-${key}`, at(`face-${key}`, "translate(0 6)scale(.94)")],
  ]),
  ...Object.entries(OTHERS).map(([key, picture]) => [`reward-${key}`, picture]),
];

const markup = sprites.map(([id, drawing]) => `<g id="${id}">${drawing}</g>`).join("");
const sheet = `<defs xmlns="http://www.w3.org/2000/svg">${markup}</defs>`;
const { documentElement } = new DOMParser().parseFromString(sheet, "image/svg+xml");
document.querySelector(".sprites")?.append(documentElement);
