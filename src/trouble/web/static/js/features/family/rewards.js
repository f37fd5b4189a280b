/** What is said of a reward. `ui/pictures.js` has its picture. */

import { sayCount } from "../../i18n/words.js";

/**
 * @param {{games: number, title: string}} reward One that is still ahead.
 * @param {number} played
 */
export const gamesToGo = ({ games, title }, played) =>
  sayCount("{reward}: {count} more game", "{reward}: {count} more games", games - played, {
    reward: title,
  });
