/** The rule sheet's tips: what each is worth under its rules, and how much of the game is luck. */

import { api } from "../../api/index.js";
import { paragraph, say, sayCount } from "../../i18n/words.js";
import { byId, html } from "../../ui/dom.js";
import { queryOf } from "./rule-set.js";

/** @import { Bar, Odds, OddsRequest } from "../../api/protocol" */

/** @type {(bar: Bar, baseline: number, isWhole: boolean) => (Node | string)[]} */
function cell({ value, verdict }, baseline, isWhole) {
  if (verdict === "same" && !isWhole) return ["…"];
  const gain = verdict === "same" ? 0 : Math.round(Math.abs(value - baseline));
  // Translators: these three are verdicts on a tip, in a narrow column.
  if (!gain) return [html("small", {}, say("No clear gain"))];
  const [sign, word] = verdict === "more" ? ["+", say("Helps")] : ["−", say("Hurts")];
  return [html("b", { "data-verdict": verdict }, `${sign}${gain}`), " ", html("small", {}, word)];
}

/** @type {(players: number, odds: Odds, leads: boolean) => void} */
function show(players, { findings: [tips, luck] }, leads) {
  for (const { bars, baseline, done } of [tips, luck])
    for (const bar of bars)
      document
        .getElementById(`tip-${bar.key}-${players}`)
        ?.replaceChildren(...cell(bar, baseline ?? 0, done === 1));
  if (!leads) return;
  const table = sayCount(
    "Take a game of {count} player.",
    "Take a game of {count} players.",
    players,
  );
  const isKnown = luck.done === 1 || luck.bars.some(({ verdict }) => verdict !== "same");
  byId("luck").textContent = isKnown ? paragraph([table, luck.sentence]) : "";
}

/**
 * An edition's tips come at once. Other rules are played out, once the tips are in view.
 * @param {import("./rule-set.js").RuleSet} rules
 * @returns {() => Promise<void>} Works them out to the end, in view or not.
 */
export function showTips(rules) {
  const counts = [...byId("tips").querySelectorAll("[data-players]")].map(
    (heading) => /** @type {OddsRequest["players"]} */ (Number(heading.textContent)),
  );
  /** @type {Map<number, Odds>} */
  const found = new Map();
  const unfinished = () => counts.filter((players) => found.get(players)?.done !== 1);

  /** Play one more part for each number of players, so that the columns fill in together. */
  async function round() {
    for (const players of unfinished()) {
      const odds = await api.odds({ rules: queryOf(rules), players, topics: ["tips", "luck"] });
      found.set(players, odds);
      show(players, odds, players === counts[0]);
    }
    const margins = [...found.values()].flatMap(({ findings }) =>
      findings.flatMap(({ bars }) => bars.map(({ margin }) => Math.ceil(margin ?? 0))),
    );
    byId("tips-sure").textContent = unfinished().length
      ? say("The computer is still playing games with these rules.")
      : sayCount(
          "Each figure may be off by up to {count} win in 100.",
          "Each figure may be off by up to {count} wins in 100.",
          Math.max(...margins),
        );
  }

  const first = round();
  /** @type {Promise<void> | undefined} */
  let rest;
  const failed = (/** @type {Error} */ error) => {
    byId("tips-sure").textContent = error.message;
  };
  first.catch(failed);
  const finish = () => {
    rest ??= first
      .then(async () => {
        while (unfinished().length) await round();
      })
      .catch(failed);
    return rest;
  };
  new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && finish()).observe(
    byId("tips"),
  );
  return finish;
}
