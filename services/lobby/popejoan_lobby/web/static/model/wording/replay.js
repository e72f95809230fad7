// The wording of the replay page.

/** @import { Verdict } from "../api-types.js" */

import { bestGain, bestHand } from "../scores.js";
import { shortName } from "../short-names.js";
import { t } from "./catalogue.js";
import { playerName } from "./common.js";
import { formatList, formatSigned } from "./format.js";

/** @param {Verdict} verdict */
export function describeVerdict({ status, hands, fault }) {
  if (fault) return t("replay-unsound", { event: `${fault.n}`, problem: fault.problem });
  return t(status === "finished" ? "replay-sound" : "replay-sound-so-far", { hands });
}

/**
 * For a log that this host's present key has not signed.
 * @param {string | null} signer
 * @param {string} [keptKey]  The host's key when this browser sat down.
 */
export function unproved(signer, keptKey) {
  const why = signer ? (signer === keptKey ? "replaced" : "foreign") : "unsigned";
  return t("replay-unproved", { why });
}

/** @param {number[]} seats */
export function erasure(seats) {
  const numbers = formatList(seats.map((seat) => String(seat + 1)));
  return t("replay-erased", { count: seats.length, seats: numbers });
}

/** "4: North +29, the best" @param {Position} position  The position at the log's end. @param {number} hand */
export function handOption(position, hand) {
  const settlement = position.settlementOf(hand);
  if (!settlement) return t("common-hand", { hand });
  const { seat, counters } = bestGain(settlement);
  const [name, gain] = [shortName(settlement.seating, seat), formatSigned(counters)];
  return t("replay-hand-option", { hand, name, gain, best: hand === bestHand(position)?.hand });
}

/** Everyone who has had a seat: "Computer 3, then Ann". @param {Position} position @param {number} seat */
export function holdersOfSeat(position, seat) {
  const seatings = [...position.settlements.map(({ seating }) => seating), position];
  const names = seatings.map((seating) => playerName(seating, seat));
  return names
    .filter((name, index) => name !== names[index - 1])
    .reduce((earlier, name) => t("replay-then", { earlier, name }));
}
