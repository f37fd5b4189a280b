/** What the big button says and does. */

import { say } from "../lib/words.js";

/**
 * @typedef {object} Prompt
 * @property {string} label
 * @property {"pop" | "resume" | "reclaim" | "joining" | "seating"} [does] A command, or a dialog.
 */

/**
 * @param {import("./scene.js").Scene} scene
 * @param {string | null} news The last thing told, while the screen is behind the table.
 * @returns {Prompt}
 */
export function promptFor({ table, you, may }, news) {
  const seat = table.seats.find(({ colour }) => colour === table.turn);
  if (!seat) return { label: news ?? "…" };
  const { name, colour } = seat;
  if (may("reclaim", colour) && !table.paused)
    return { label: say("A bot plays for {name}. Take the seat back", { name }), does: "reclaim" };
  if (news !== null) return { label: news };
  if (may("resume")) return { label: say("Go on"), does: "resume" };
  if (table.paused) return { label: say("Paused") };
  if (may("move")) return { label: say("Choose a move") };
  if (may("pop"))
    return {
      label: table.phase === "opening" ? say("Pop for who starts") : say("Pop!"),
      does: "pop",
    };
  if (!you.seats.length && table.seats.some((each) => may("sit", each.colour)))
    return { label: say("Take a seat"), does: "joining" };
  const watching = !you.seats.length && !you.host;
  if (seat.bot || !(seat.away || seat.kind === "open"))
    return {
      label: watching
        ? say("You are watching {name}", { name })
        : say("Waiting for {name}", { name }),
    };
  if (may("lend", colour)) {
    const label = seat.away
      ? say("{name} is away. Wait, or change the seat", { name })
      : say("{name}’s seat is open. Wait, or change the seat", { name });
    return { label, does: "seating" };
  }
  if (!seat.away) return { label: say("{name}’s seat is open", { name }) };
  if (!watching) return { label: say("{name} is away", { name }) };
  return { label: say("{name} is away. Is that you?", { name }), does: "seating" };
}
