/** Putting a question to a player who cannot read. */

import { speak, stopSpeaking } from "../audio/speech.js";
import { byId } from "./dom.js";
import { Hand } from "./hand.js";

/**
 * Speak the title of the question that has just opened. It must hold no typed name.
 * @param {string} [answer] The value of the answer that a hand points at, if one is the usual one.
 */
export function readQuestionAloud(answer) {
  const [dialog, hand] = [byId("question"), new Hand()];
  speak(byId("question-title").textContent ?? "", { asked: true });
  hand.pointAt([...dialog.querySelectorAll("button")].find(({ value }) => value === answer));
  const end = () => {
    hand.pointAt(null);
    stopSpeaking();
  };
  dialog.addEventListener("close", end, { once: true });
}
