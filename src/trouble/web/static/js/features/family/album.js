/** The shelf's album: which page is open, and which stickers a player has. */

import { say } from "../../i18n/words.js";
import { byId } from "../../ui/dom.js";

const pages = [...byId("stickers").querySelectorAll("section")];
const tabs = [...byId("album-tabs").querySelectorAll("label")];

function turnToChosenPage() {
  for (const [index, page] of pages.entries()) page.hidden = !tabs[index].querySelector(":checked");
}

byId("album-tabs").addEventListener("change", turnToChosenPage);

/** @param {string[]} keys What the player has earned. */
export function showAlbum(keys) {
  for (const [index, page] of pages.entries()) {
    const items = page.querySelectorAll("li");
    for (const item of items) {
      const has = item.classList.toggle("earned", keys.includes(item.dataset.sticker ?? ""));
      // Translators: said of a sticker. "Not yet" is said of a sticker, or of a bot to beat.
      item.querySelector(".unseen")?.replaceChildren(has ? say("Earned") : say("Not yet"));
    }
    const [earned, all] = [page.querySelectorAll(".earned").length, items.length];
    // Translators: how many stickers of a page somebody has. It must be very short.
    tabs[index].querySelector("small")?.replaceChildren(say("{earned} of {all}", { earned, all }));
  }
  turnToChosenPage(); // After Back, a browser may have chosen one.
}
