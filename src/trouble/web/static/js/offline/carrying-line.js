/** On the travel edition's front page: says whether the family has come from its server. */

import { paragraph, say } from "../i18n/words.js";
import { byId } from "../ui/dom.js";
import { shell } from "./asking.js";

const { carrier } = shell;

function draw() {
  const words = {
    "": "",
    moving: say("Your family is on its way…"),
    arrived: say("Your family is here. What you play goes home by itself."),
    refused: paragraph([say("Your family could not be brought up to date."), carrier.problem]),
  }[carrier.state];
  const line = byId("carrying");
  line.dataset.state = carrier.state;
  if (line.textContent !== words) line.textContent = words;
}

carrier.onChange = draw;
draw();
