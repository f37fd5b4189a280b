/** The rules page's pictures, its form and its link. The sentences come from the server. */

import { goTo } from "../api/index.js";
import { Surface } from "../board/surface.js";
import { forwardQueryInLinks, withCurrentQuery } from "../features/referee/links.js";
import { offerNamedRules } from "../features/referee/named-rules.js";
import { readOptions, writeOptions } from "../features/setup/rules-form.js";
import { paragraph, say } from "../i18n/words.js";
import { copyLink } from "../ui/clipboard.js";
import { byId, field } from "../ui/dom.js";
import { facts } from "../ui/facts.js";

for (const figure of byId("sheet").querySelectorAll("figure")) {
  /** @type {import("../api/protocol").Frame} */
  const { board, events, moves } = JSON.parse(figure.dataset.frame ?? "{}");
  const surface = new Surface(events[0]?.text ?? say("The board before the first pop"));
  surface.show(board);
  surface.dome.show(events[0]);
  surface.showMoves("red", moves);
  figure.append(surface.element);
}

const form = byId("house", HTMLFormElement);
writeOptions(form, JSON.parse(form.dataset.chosen ?? "{}"));
const selected = () => {
  const [edition, name] = [field(form, "edition").value, field(form, "name").value];
  return withCurrentQuery(new URLSearchParams({ edition, ...readOptions(form), name }));
};
const shown = `${selected()}`;
form.addEventListener("submit", (event) => {
  event.preventDefault();
  goTo(`?${selected()}`);
});
// Print the selected rules, loading them first if the page shows others.
byId("print").addEventListener("click", () => {
  if (`${selected()}` === shown) print();
  else goTo(`?${selected()}#printing`);
});
if (location.hash === "#printing") {
  history.replaceState(null, "", location.search);
  addEventListener("load", () => print());
}
forwardQueryInLinks();
offerNamedRules();

const link = byId("link", HTMLInputElement);
link.value = new URL(`?${link.dataset.query}`, location.href).href;
// The links follow the selected rules too.
form.addEventListener("input", () => {
  const [edition, name] = [field(form, "edition").value, field(form, "name").value.trim()];
  const usual = facts.editions[edition].options;
  const changed = Object.entries(readOptions(form)).filter(
    ([option, value]) => value !== `${usual[option] ?? "none"}`,
  );
  const query = new URLSearchParams([["edition", edition], ...changed]);
  if (name) query.set("name", name);
  link.value = new URL(`?${query}`, location.href).href;
  const play = byId("play", HTMLAnchorElement);
  play.search = `${query}${play.dataset.wayBack}`;
  const keep = document.getElementById("keep");
  if (keep instanceof HTMLAnchorElement) keep.search = `${play.search}&keep=1`;
});
const onlyHere = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

byId("send").addEventListener("click", async () => {
  if (navigator.share && !onlyHere) {
    const closed = (/** @type {Error} */ error) => error.name === "AbortError";
    const sharing = navigator.share({ title: document.title, url: link.value });
    if (await sharing.then(() => true, closed)) return;
  }
  const limit = onlyHere ? [say("It opens only on this computer.")] : [];
  byId("sent").textContent = paragraph([await copyLink(link), ...limit]);
});
