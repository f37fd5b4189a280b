/** The path on the shelf: a stone for each game, with rewards along it and the player's peg on it. */

import { say } from "../../i18n/words.js";
import { byId, html } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { faceOf, figureOf, rewardPicture } from "../../ui/pictures.js";
import { lookOfPerson, nameOf } from "./looks.js";
import { gamesToGo } from "./rewards.js";
import { openWardrobe } from "./wardrobe.js";

/** @import { PersonView } from "../../api/protocol" */

const REWARDS = Object.entries(facts.rewards);
const LENGTH = Math.max(...REWARDS.map(([, { games }]) => games));

/**
 * @param {PersonView | undefined} player
 * @param {PersonView[]} rivals Their animals cannot be picked.
 * @param {(player: PersonView) => void} show Shows the shelf again, once they have dressed up.
 */
export function showPath(player, rivals, show) {
  byId("path").hidden = !player;
  if (!player) return;
  byId("path").dataset.colour = player.colour;
  const next = REWARDS.find(([, { games }]) => games > player.games);
  byId("next-reward").replaceChildren(
    ...(next ? [rewardPicture(next[0])] : []),
    next ? gamesToGo(next[1], player.games) : say("The whole path is open!"),
  );
  const stones = byId("stones");
  stones.replaceChildren(...Array.from({ length: LENGTH + 1 }, (_, game) => stone(game, player)));
  const here = /** @type {HTMLElement} */ (stones.querySelector(".here"));
  stones.scrollLeft = here.offsetLeft - stones.clientWidth / 3;

  const face = byId("players").querySelector(":checked + span");
  byId("dress-up").onclick = () =>
    openWardrobe(
      player,
      rivals.map(({ animal }) => animal),
      (now) => {
        face?.firstElementChild?.replaceWith(faceOf(lookOfPerson(now)));
        face?.lastElementChild?.replaceChildren(nameOf(now));
        show(Object.assign(player, now));
      },
    );
}

/**
 * @param {number} game
 * @param {PersonView} player
 */
function stone(game, player) {
  const [key, reward] = REWARDS.find(([, { games }]) => games === game) ?? [];
  const isPassed = game <= player.games;
  const isHere = game === Math.min(player.games, LENGTH);
  const classes = [key && "prize", isPassed && "passed", isHere && "here"];
  const made = html(
    "li",
    { class: classes.filter(Boolean).join(" "), "aria-hidden": !key && "true" },
    html("i", {}, key && rewardPicture(key)),
    isHere && figureOf(lookOfPerson(player)),
    reward && html("b", {}, reward.title),
    reward && html("span", { class: "unseen" }, isPassed ? say("Earned") : say("Not yet")),
  );
  made.style.setProperty("--rise", `${Math.round(9 * Math.sin(game * 0.9))}px`);
  return made;
}
