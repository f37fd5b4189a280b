/** The dome alone, for people at a real board. It needs no server once it has loaded. */

import { Dome, REST_MS } from "../board/dome.js";
import { forwardQueryInLinks } from "../features/referee/links.js";
import { say } from "../i18n/words.js";
import { byId, html, sleep } from "../ui/dom.js";
import { facts } from "../ui/facts.js";
import { prefs, remember } from "../ui/prefs.js";
import { stayAwake } from "../ui/wake-lock.js";

const dome = new Dome(pop);
const withPower = byId("power", HTMLInputElement);
let ready = true;

/** 0 to 5, evenly: bytes from 252 up would favour the low faces. */
function side() {
  for (;;) {
    const [byte] = crypto.getRandomValues(new Uint8Array(1));
    if (byte < 252) return byte % 6;
  }
}

async function pop() {
  if (!ready) return;
  ready = false;
  dome.setReady(false);
  const result = {
    die: side() + 1,
    power: withPower.checked ? facts.power_sides[side()] : "blank",
  };
  byId("result").replaceChildren();
  await dome.roll(result, 900);
  // In the edition that has a Power Die, a 1 moves nothing, so no power can work.
  const idle = withPower.checked && result.die === 1;
  const effect = idle ? say("Everyone else brings a peg out") : facts.powers[result.power].effect;
  byId("result").append(html("p", {}, `${result.die}`, effect && html("small", {}, effect)));
  await sleep(REST_MS);
  ready = true;
  dome.setReady(true);
}

stayAwake();
forwardQueryInLinks();
byId("dome").append(dome.element);
withPower.checked = prefs.domePower;
dome.setReady(true);
dome.setColour("red");
dome.setPowerDie(withPower.checked);
withPower.addEventListener("change", () => {
  dome.setPowerDie(withPower.checked);
  remember({ domePower: withPower.checked });
  dome.cap.focus(); // So that Space pops.
});
addEventListener("keydown", (key) => {
  if (key.repeat && key.key === "Enter") key.preventDefault();
  if (key.key === " " && key.target === document.body && !key.repeat) pop();
});
byId("full").hidden = !document.fullscreenEnabled;
byId("full").addEventListener("click", () => {
  (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  ).catch(() => {});
  dome.cap.focus();
});
