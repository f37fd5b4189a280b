/** This device's preferences, in localStorage. Without it, they last until the page closes. */

const values = {
  theme: "toy",
  volume: 70,
  mute: false,
  speak: false,
  autoMove: false,
  /** The one game for which this device shows only the dome. */
  domeOnlyAt: "",
  notify: false,
  domePower: false,
  /** The version at which this device last saw each of its latest tables. */
  seen: /** @type {Array<[game: string, version: number, seated?: boolean]>} */ ([]),
  /** What each person had earned when this device's latest game began. */
  shelfBefore: /** @type {[game: string, earned: Record<string, string[]>]} */ (["", {}]),
  /** Stickers and rewards that have yet to be shown to their owners. */
  prizesOwed: /** @type {Array<{id: string, keys: string[]}>} */ ([]),
  /** The standings and ceremonies of family cups that this device has shown lately. */
  cupNewsShown: /** @type {string[]} */ ([]),
  /** The id of the person who was last chosen on the Learn page. */
  learner: "",
  letterKeys: true,
  /** Even it up's latest answers: what each was for, and the head start of each colour. */
  evened: /** @type {Array<[string, Record<string, import("../api/protocol").HeadStart>]>} */ ([]),
  plainPegs: false,
  /** The keys of the tips that have been shown. */
  explained: /** @type {string[]} */ ([]),
};

for (const [name, fallback] of Object.entries(values)) {
  try {
    const kept = JSON.parse(localStorage[name]);
    if (typeof kept === typeof fallback) Object.assign(values, { [name]: kept });
  } catch {
    // Nothing is stored, so keep the default.
  }
}

/** @type {Readonly<typeof values>} */
export const prefs = values;

/** @param {Partial<typeof values>} changes */
export function remember(changes) {
  Object.assign(values, changes);
  document.documentElement.dataset.theme = values.theme;
  try {
    for (const [name, value] of Object.entries(changes)) localStorage[name] = JSON.stringify(value);
  } catch {
    // It holds until the page is closed.
  }
}
