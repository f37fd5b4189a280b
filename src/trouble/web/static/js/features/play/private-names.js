/** Typed names stay on this device. */

import { keepPrivate } from "../../audio/speech.js";
import { facts } from "../../ui/facts.js";

/**
 * A voice that needs the network says this seat's animal or colour, in place of its name.
 * @param {import("../../api/protocol").SeatView} seat
 */
export function keepNamePrivate({ name, animal, colour }) {
  keepPrivate(name, (facts.animals[animal ?? ""] ?? facts.colours[colour]).name);
}
