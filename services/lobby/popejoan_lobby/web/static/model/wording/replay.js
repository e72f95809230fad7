// The wording of the replay page.

/** @import { Verdict } from "../api-types.js" */

import { bestGain, bestHand } from "../scores.js";
import { shortName } from "../short-names.js";
import { playerName } from "./common.js";
import { cardName, counted, formatList, formatSigned, parts, plural } from "./format.js";

export const labels = {
  openTitle: "Replay a saved match",
  openText: "Choose a log, a file that ends in .jsonl. The server reads it and keeps nothing.",
  failed: "That cannot be replayed",
  opening: "Checking the log…",
  tryAgain: "Try again",
  empty: "Nothing to replay",
  emptyReason: "A hand can be replayed once it has ended.",
  link: "Link to this moment",
  allCards: "All the cards",
  notDealt: "Not dealt",
  play: "Play",
  pause: "Pause",
  chart: "Scores after each hand. The score sheet has the same figures.",
  noChart: "No hand has ended.",
  chartKey: "Last scores",
  showFault: "Show that moment",
  showLead: "Show the earlier lead",
  changed: "This log is not as the host signed it. Do not trust its names, times or cards.",
  signedHere: "This host signed it, names and times included.",
};

/** @param {Verdict} verdict */
export function describeVerdict({ status, hands, fault }) {
  if (fault) return `Unsound at event ${fault.n}: ${fault.problem}.`;
  const checked = counted(hands, "hand");
  return status === "finished"
    ? `Sound: a finished match of ${checked}.`
    : `Sound so far, and unfinished: ${checked}.`;
}

/**
 * For a log that this host's present key has not signed.
 * @param {string | null} signer
 * @param {string} [keptKey]  The host's key when this browser sat down.
 */
export function unproved(signer, keptKey) {
  const because = (/** @type {string} */ why) =>
    `Not proved: ${why}, so its names, times and leads may have been changed.`;
  if (!signer) return because("this log has no good signature");
  if (signer === keptKey) return because("this host has replaced the key that signed this log");
  return because("this log is not signed with this host’s key");
}

/** @param {Part} key */
export const signedWith = (key) => parts`It is signed with ${key}`;

/** @param {number[]} seats */
export function erasure(seats) {
  const numbers = formatList(seats.map((seat) => String(seat + 1)));
  return plural(seats.length, {
    one: `This log says that the name in seat ${numbers} has been erased.`,
    other: `This log says that the names in seats ${numbers} have been erased.`,
  });
}

/** @param {number} n */
export const stopsBefore = (n) => `This log is unsound. The replay stops before event ${n}.`;

/** @param {string} card */
export const betterLead = (card) => `The better lead here is the ${cardName(card)}.`;

/** @param {number} hand @param {number} n */
export const sliderValue = (hand, n) => `Hand ${hand}, event ${n}`;

/** "4: North +29, the best" @param {Position} position  The position at the log's end. @param {number} hand */
export function handOption(position, hand) {
  const settlement = position.settlementOf(hand);
  if (!settlement) return `Hand ${hand}`;
  const { seat, counters } = bestGain(settlement);
  const [name, gain] = [shortName(settlement.seating, seat), formatSigned(counters)];
  return `Hand ${hand}: ${name} ${gain}${hand === bestHand(position)?.hand ? ", the best" : ""}`;
}

/** Everyone who has had a seat: "Computer 3, then Ann". @param {Position} position @param {number} seat */
export function holdersOfSeat(position, seat) {
  const seatings = [...position.settlements.map(({ seating }) => seating), position];
  const names = seatings.map((seating) => playerName(seating, seat));
  return names.filter((name, index) => name !== names[index - 1]).join(", then ");
}
