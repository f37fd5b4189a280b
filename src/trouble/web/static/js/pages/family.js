/** The Family page: people, named rules, devices, the card and the backup. */

import { api, fileLinks, pageLink, takesGuests } from "../api/index.js";
import { Approving } from "../features/family/approving.js";
import { Devices } from "../features/family/devices.js";
import { Joining } from "../features/family/joining.js";
import { loadFamily } from "../features/family/load.js";
import { openChosenFiles } from "../features/family/open-file.js";
import { People } from "../features/family/people.js";
import { showRuleSets } from "../features/family/rule-sets.js";
import { paragraph, say } from "../i18n/words.js";
import { runAction } from "../ui/action.js";
import { byId } from "../ui/dom.js";
import { question } from "../ui/question.js";

const problem = byId("problem");
const people = new People(load);
// The travel edition is one device.
const server = takesGuests && {
  devices: new Devices(load),
  joining: new Joining(load),
  approving: new Approving(load),
};

async function load() {
  const family = await loadFamily();
  people.show(family.people);
  showRuleSets(family.rule_sets, load);
  if (server) server.devices.show(await api.listDevices());
}

async function refresh() {
  await runAction(problem, load);
  byId("family").classList.remove("waiting");
}

/** Act on the secret that a QR code puts in the address, which must not stay in the history. */
async function arrive() {
  const given = new URLSearchParams(location.hash.slice(1));
  const [code, card] = [given.get("code"), given.get("card")];
  if (code || card) history.replaceState(null, "", pageLink("family"));
  await refresh();
  if (given.has("backup")) byId("save-backup").focus();
  if (server && code) await runAction(problem, () => server.approving.ask(code), {});
  if (server && card) await runAction(problem, () => server.joining.offerCard(card), {});
}

async function deleteEverything() {
  const text = takesGuests
    ? paragraph([
        say("All your players, stickers, rules and games go for good, on every device."),
        say("So do your cups, trophies and records."),
        say(
          "Guests keep the games that they played with you. Your other devices are taken out of the family, and its card stops working.",
        ),
      ])
    : paragraph([
        say("All your players, stickers, rules and games go for good."),
        say("So do your cups, trophies and records."),
        say("If they were brought from your game at home, they are deleted there too."),
      ]);
  const answer = await question(say("Delete everything?"), text, [
    ["backup", say("Save a backup first")],
    ["delete", say("Delete everything")],
  ]);
  if (answer === "backup") byId("save-backup").click();
  if (answer !== "delete") return;
  await api.deleteFamily();
  byId("file-note").textContent = "";
  await load();
  byId("family-title").focus();
}

byId("save-backup").setAttribute("href", fileLinks.saveBackup());
openChosenFiles(byId("backup-problem"), load);
byId("delete-all").addEventListener("click", () =>
  runAction(byId("delete-problem"), deleteEverything),
);
addEventListener("hashchange", arrive);
addEventListener("restored", refresh); // The travel edition has heard from its server.
addEventListener("pageshow", (event) => event.persisted && refresh());
document.addEventListener("visibilitychange", () => document.hidden || refresh());
arrive();
