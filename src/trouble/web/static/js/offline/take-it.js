/** On a server's front page: offers the travel edition, and has it send what was played away. */

import { byId, html } from "../ui/dom.js";
import { hasUnsent } from "./unsent.js";

const link = byId("take-it", HTMLAnchorElement);
link.hidden = !navigator.serviceWorker; // Only a secure context has one, and so can work offline.

if (hasUnsent()) {
  const frame = html("iframe", { src: link.href, name: "courier", hidden: true });
  frame.addEventListener("carried", () => {
    frame.remove();
    dispatchEvent(new Event("restored"));
  });
  document.body.append(frame);
}
