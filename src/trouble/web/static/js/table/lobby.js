/** Waiting for players, and inviting them. */

import { ask } from "../lib/api.js";
import { copyLink } from "../lib/copy.js";
import { byId } from "../lib/dom.js";
import { flash } from "./notice.js";

/** @import { Invitation, TableView, You } from "../protocol" */

const REACH = {
  computer: "This link works only on this computer.",
  network: "This link works only on this Wi-Fi.",
  anywhere: "Send this link, or let them scan the code.",
};

// Each of these lives in the lobby before the game, and in a dialog during it.
const MOVERS = [
  ["join", "lobby-join", "joining"],
  ["invitation", "lobby-invitation", "inviting"],
  ["seat-manager", "lobby-seats", "seating"],
];

/** @param {string} game */
export function connectInvitation(game) {
  const load = async () => {
    /** @type {Invitation} */
    const { url, code, reach, can_invite_phones } = await ask(`/api/games/${game}/invitation`);
    const help = can_invite_phones ? "" : " To let phones in, start the game with: trouble --lan";
    byId("reach").textContent = REACH[reach] + (reach === "computer" ? help : "");
    byId("invite-phones").hidden = !can_invite_phones;
    byId("link", HTMLInputElement).value = url;
    byId("site").textContent = new URL(url).host;
    byId("short-code").textContent = code;
    byId("far-away").hidden = reach === "anywhere";
    byId("qr").hidden = reach === "computer";
    byId("qr", HTMLImageElement).src = `/app/games/${game}/qr.svg?${reach}`;
  };
  const failed = (/** @type {Error} */ error) => flash(error.message);
  byId("open-invitation").addEventListener("click", () => load().catch(failed));
  byId("invite-phones").addEventListener("click", () => {
    ask("/app/invite-phones", "POST")
      .then(load)
      .then(() => byId("copy").focus(), failed);
  });
  byId("copy").addEventListener("click", async () =>
    flash(await copyLink(byId("link", HTMLInputElement))),
  );
  return () => load().catch(failed);
}

/**
 * @param {TableView} table
 * @param {You} you
 * @param {boolean} television
 */
export function showLobby(table, you, television) {
  const lobby = table.phase === "lobby";
  const guest = !you.seats.length && !television;
  for (const [part, inLobby, inGame] of MOVERS) {
    const home = byId(lobby && (guest || part !== "join") ? inLobby : inGame);
    if (byId(part).parentElement !== home) home.append(byId(part));
  }
  byId("lobby-join").hidden = !guest;
  byId("lobby-invitation").hidden = guest && !you.host;
  byId("lobby-title").textContent =
    guest && !you.host ? "Come and play Trouble!" : "Waiting for players";
  byId("lobby-rules").textContent = `${table.title}. The game starts when every seat is taken.`;
}
