/** Waiting for players, and inviting them. */

import { api, fileLinks, takesGuests } from "../../api/index.js";
import { say } from "../../i18n/words.js";
import { copyLink } from "../../ui/clipboard.js";
import { byId, html, redraw } from "../../ui/dom.js";
import { figureOf } from "../../ui/pictures.js";
import { question } from "../../ui/question.js";
import { lookOf } from "../play/seats.js";
import { FarAway, NEW_ADDRESS } from "./far-away.js";
import { SeatLinks } from "./seat-links.js";

const REACH = {
  computer: say("This link works only on this computer."),
  network: say("This link works only on this Wi-Fi."),
  anywhere: say("Send this link, or let them scan the code."),
};

/** @type {Record<import("../../api/protocol").Network["kind"], (address: string) => string>} */
const NETWORKS = {
  wifi: (address) => say("Wi-Fi ({address})", { address }),
  // Translators: a network that the computer is plugged into.
  cable: (address) => say("Cable ({address})", { address }),
  other: (address) => say("Network ({address})", { address }),
};

// The ids of a part, of its parent before the game, and of its dialog during the game.
const MOVING_PARTS = [
  ["join", "lobby-join", "joining"],
  ["invitation", "lobby-invitation", "inviting"],
  ["seat-manager", "lobby-seats", "seating"],
];

export class Lobby {
  /** The invitation as the page came with it, which has the host's name as it was then. */
  #firstInvitation = byId("lobby").dataset.invitation ?? "";
  #invitation = this.#firstInvitation;
  #notice;
  #seatLinks;
  #farAway;
  #hasAskedAboutSharing = false;

  /** @param {import("../play/table.js").Context} context */
  constructor(context) {
    const { game, notice } = context;
    this.#seatLinks = new SeatLinks(context);
    this.#notice = notice;
    const load = async () => {
      const invitation = await api.invitation(game);
      const { url, code, reach, can_invite_phones } = invitation;
      byId("reach").textContent = REACH[reach];
      byId("invite-phones").hidden = !can_invite_phones;
      byId("link", HTMLInputElement).value = url;
      byId("site").textContent = new URL(url).host;
      byId("short-code").textContent = code;
      byId("stop-phones").hidden = !invitation.can_stop_phones;
      showNetworks(invitation);
      byId("nearby").hidden = !invitation.local_url;
      byId("nearby-site").textContent = invitation.local_url
        ? new URL(invitation.local_url).host
        : "";
      byId("qr").hidden = reach === "computer";
      byId("qr", HTMLImageElement).src = fileLinks.qrCode(game, new URL(url).host);
      await this.#seatLinks.load();
    };
    const failed = (/** @type {Error} */ error) => notice.flash(error.message);
    byId("open-invitation").addEventListener("click", () => this.loadInvitation());
    byId("invite-phones").addEventListener("click", () => {
      api
        .invitePhones()
        .then(load)
        .then(() => byId("copy").focus(), failed);
    });
    byId("stop-phones").addEventListener("click", () => {
      api
        .stopPhones()
        .then(load)
        .then(() => byId("invite-phones").focus(), failed);
    });
    const picker = byId("network", HTMLSelectElement);
    picker.addEventListener("change", () => {
      api.invitePhones(picker.value).catch(failed).then(load).catch(failed);
    });
    byId("copy").addEventListener("click", async () =>
      notice.flash(await copyLink(byId("link", HTMLInputElement))),
    );
    byId("share").hidden = !navigator.share;
    byId("share").addEventListener("click", () => {
      const [text, url] = [this.#invitation, byId("link", HTMLInputElement).value];
      navigator.share({ text, url }).catch(() => {}); // It rejects if the player cancels.
    });
    const onAddress = (/** @type {boolean} */ isNew) => {
      if (byId("invitation").offsetParent) load().catch(failed);
      else if (isNew) offerNewLinks();
    };
    this.#farAway = takesGuests ? new FarAway(onAddress) : null;
    this.loadInvitation = () => Promise.all([load(), this.#farAway?.refresh()]).catch(failed);
  }

  /** @param {import("../play/viewer.js").Viewer} viewer */
  show({ table, you, television }) {
    const lobby = table.phase === "lobby";
    const guest = !you.seats.length && !television;
    for (const [part, inLobby, inGame] of MOVING_PARTS) {
      const home = byId(lobby && (guest || part !== "join") ? inLobby : inGame);
      if (byId(part).parentElement !== home) home.append(byId(part));
    }
    this.#seatLinks.show(table.seats);
    if (you.host && !lobby && !this.#hasAskedAboutSharing) {
      this.#hasAskedAboutSharing = true;
      this.#farAway?.refresh();
    }
    const own = you.host && table.seats.find(({ host, named }) => host && named);
    this.#invitation = own
      ? say("{name} invites you to play Trouble!", { name: own.name })
      : this.#firstInvitation;
    const waited = !byId("lobby").hidden && !byId("lobby-join").hidden;
    if (!lobby && waited && guest)
      setTimeout(() =>
        this.#notice.flash(say("The last seat has just been taken. You can watch the game.")),
      );
    if (!lobby) return;
    redraw(byId("lobby-players"), table.seats, () =>
      table.seats.map(({ colour, kind }) => {
        const figure = figureOf(kind === "open" ? { colour } : lookOf(table.seats, colour));
        return html("span", { class: kind === "open" && "awaited" }, figure);
      }),
    );
    byId("lobby").classList.toggle("closed", Boolean(table.closed));
    const invited = guest && !you.host;
    byId("lobby-join").hidden = !guest || Boolean(table.closed);
    byId("lobby-invitation").hidden = invited || Boolean(table.closed);
    byId("lobby-seats").hidden = byId("lobby-television").hidden = Boolean(table.closed);
    const title = invited ? this.#invitation : say("Waiting for players");
    byId("lobby-title").textContent = table.closed ? say("The host has closed this table.") : title;
    byId("lobby-rules").textContent = table.closed
      ? ""
      : say("{title}. The game starts when every seat is taken.", { title: table.title });
  }
}

/** The tunnel has come back at another address, so guests far away are cut off. */
async function offerNewLinks() {
  if (byId("question", HTMLDialogElement).open) {
    byId("question").addEventListener("close", () => setTimeout(offerNewLinks), { once: true });
  } else if (await question(NEW_ADDRESS, "", [["invite", say("Invite")]], say("Close"))) {
    byId("open-invitation").click();
  }
}

/** @param {import("../../api/protocol").Invitation} invitation */
function showNetworks({ url, local_url, networks = [] }) {
  const picker = byId("network", HTMLSelectElement);
  byId("networks").hidden = networks.length < 2;
  redraw(picker, networks, () =>
    networks.map(({ address, kind }) =>
      html("option", { value: address }, NETWORKS[kind](address)),
    ),
  );
  picker.value = new URL(local_url ?? url).hostname;
}
