/** The rules page's pictures, its form and its link. The sentences come from the server. */

import { goTo, pageLink } from "../api/index.js";
import { Surface } from "../board/surface.js";
import { addressAsRead, forwardQueryInLinks, writeAddress } from "../features/referee/links.js";
import { offerNamedRules } from "../features/referee/named-rules.js";
import { queryOf, same } from "../features/referee/rule-set.js";
import { RulesForm } from "../features/referee/rules-form.js";
import { showTips } from "../features/referee/tips.js";
import { say } from "../i18n/words.js";
import { sendLink } from "../ui/clipboard.js";
import { byId, sleep } from "../ui/dom.js";

for (const figure of byId("sheet").querySelectorAll("figure")) {
  /** @type {import("../api/protocol").Frame} */
  const { board, events, moves } = JSON.parse(figure.dataset.frame ?? "{}");
  const surface = new Surface(events[0]?.text ?? say("The board before the first pop"));
  surface.show(board);
  surface.dome.show(events[0]);
  surface.showMoves("red", moves);
  figure.append(surface.element);
}

const { rules: shown, fields } = addressAsRead();
const link = byId("link", HTMLInputElement);
const form = new RulesForm(byId("house"), (rules) => {
  writeAddress(rules);
  showLinks();
});

/** Every link means the rules that are selected, even before the sheet shows them. */
function showLinks() {
  const query = queryOf(form.rules);
  link.value = pageLink("rules", query);
  byId("play").setAttribute("href", pageLink("setup", { ...query, from: fields.from }));
  byId("keep").setAttribute("href", pageLink("setup", { ...query, from: fields.from, keep: 1 }));
  byId("keep").hidden = !form.rules.name;
}

const TIPS_WAIT_MS = 6000;
const finishTips = showTips(shown);

async function printWithTips() {
  byId("sent").textContent = say("Getting the page ready…");
  await Promise.race([finishTips(), sleep(TIPS_WAIT_MS)]);
  byId("sent").textContent = "";
  print();
}

form.rules = shown;
showLinks();
byId("house").addEventListener("submit", (event) => {
  event.preventDefault();
  goTo(location.search || "?");
});
// Print the selected rules, loading them first if the page shows others.
byId("print").addEventListener("click", () => {
  if (same(form.rules, shown)) return printWithTips();
  history.replaceState(null, "", "#printing");
  location.reload();
});
if (location.hash === "#printing") {
  history.replaceState(null, "", location.search);
  addEventListener("load", printWithTips);
}
byId("send").addEventListener("click", async () => {
  byId("sent").textContent = await sendLink(link);
});
forwardQueryInLinks();
offerNamedRules();
