// What a page can say of the shuffle, from the public log and from what it saw and sent on sitting.

/** @import { TableEvent } from "./table-types.js" */

/**
 * @param {TableEvent[]} log
 * @param {{commitment?: string, nonce?: string}} ticket
 * @param {number} seat
 * @param {boolean} isTakenOver  Whether someone has sat in the seat after its first player.
 * @returns {"sound" | "unsound" | "takenOver" | "elsewhere"}
 */
export function judgeShuffle(log, { commitment, nonce }, seat, isTakenOver) {
  if (!commitment) return isTakenOver ? "takenOver" : "elsewhere";
  if (!log.some((event) => event.type === "opened" && event.commitment === commitment)) {
    return "unsound";
  }
  const first = log.find((event) => event.type === "seated" && event.seat === seat);
  if (first?.type === "seated" && first.nonce === nonce) return "sound";
  return isTakenOver ? "takenOver" : "unsound";
}
