/** The shelf: each player's games, wins, bots and stickers. */

import { api } from "../../api/index.js";
import { paragraph, say, sayCount } from "../../i18n/words.js";
import { runAction } from "../../ui/action.js";
import { byId, html } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { faceOf, figureOf, icon, picture } from "../../ui/pictures.js";
import { ladderGame } from "../setup/seat-plan.js";
import { start } from "../setup/start-game.js";
import { showAlbum } from "./album.js";
import { ladderItem, rungsAhead } from "./ladder.js";
import { loadFamily } from "./load.js";
import { lookOfPerson, nameOf } from "./looks.js";
import { showPath } from "./path.js";
import { showPersonPicker } from "./person-picker.js";
import { showTogether } from "./together.js";

/** @import { FamilyView, PersonView } from "../../api/protocol" */

/**
 * Whom Play would seat with a player. At a table, one of two with the same animal loses it.
 * @param {PersonView | undefined} player
 * @param {FamilyView} family
 */
function rivalsOf(player, { people, set_up }) {
  const seated = people.filter(({ id }) =>
    set_up?.request.seats.some(({ person }) => person === id),
  );
  return player && seated.includes(player) ? seated.filter((each) => each !== player) : [];
}

/**
 * @param {PersonView | undefined} player
 * @param {FamilyView} family
 */
function show(player, family) {
  byId("challenge").onclick = () =>
    runAction(byId("problem"), async () => {
      const now = await loadFamily(); // An old name would count as a correction.
      await start(ladderGame(now.people.find(({ id }) => id === player?.id) ?? player, now));
    });
  showPath(player, rivalsOf(player, family), (now) => show(now, family));
  byId("nobody").hidden = Boolean(player);
  for (const id of ["owner", "challenge"]) byId(id).hidden = !player;
  byId("ladder").replaceChildren(
    ...Object.keys(facts.levels).map((bot) => ladderItem(bot, player)),
  );
  const ahead = player ? rungsAhead(player) : [];
  byId("rungs").hidden = !ahead.length;
  byId("rungs-words").textContent = paragraph(ahead);
  showAlbum(player?.earned ?? []);
  if (!player) return;
  const { games, wins } = player;
  byId("owner").replaceChildren(
    figureOf(lookOfPerson(player)),
    html("h2", {}, html("bdi", {}, nameOf(player))),
    html("p", {}, picture("sixes"), sayCount("{count} game", "{count} games", games)),
    html("p", {}, picture("cup"), sayCount("{count} win", "{count} wins", wins)),
  );
  byId("challenge").replaceChildren(
    icon("play"),
    say("Play against {bot}", { bot: facts.levels[player.next_bot].name }),
    faceOf({ colour: "blue", face: player.next_bot }),
  );
}

/** Fetch the family, and show whoever played last. */
export async function loadShelf() {
  try {
    const family = await loadFamily();
    await showTogether(family).finally(() => showPeople(family)); // All of it appears at once.
  } finally {
    byId("shelf").classList.remove("waiting");
  }
}

/** @param {FamilyView} family */
function showPeople(family) {
  showPersonPicker(byId("players"), family.people, family.people[0], (each) => show(each, family));
  show(family.people[0], family);
  tellOnce("backup", family.needs_backup);
  tellOnce("damage", family.is_damaged);
}

/**
 * @param {"backup" | "damage"} note
 * @param {boolean} isDue
 */
function tellOnce(note, isDue) {
  byId(`${note}-note`).hidden = !isDue;
  if (isDue) api.wasTold(note).catch(() => {}); // On a full disk it is said again next time.
}
