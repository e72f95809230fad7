// What the server says of the tickets and invites that a browser has stored.

/** @import { Player, Refusal } from "./api-types.js" */
/** @import { RoomState } from "./room-state.js" */

import { sha256 } from "./sha256.js";

/** What the server shows of a key or an invite, so that its holder can recognise it. @param {string} token */
export const hintOf = (token) => sha256(token).slice(0, 8);

/**
 * The tickets that have taken a seat. If a tab closed before it learnt its seat, its ticket is
 * recognised by its name in the log. Any other ticket is a join that some tab is still making.
 * @template {{seat?: number, name?: string}} Ticket
 * @param {Ticket[]} tickets
 * @param {(Player | null)[]} players
 */
export function heldTickets(tickets, players) {
  return tickets.filter(
    ({ seat, name }) =>
      seat !== undefined || players.some((player) => name && player?.name === name.trim()),
  );
}

/**
 * How a refused ticket lost its seat, if it had one.
 * @param {{seat?: number, heldAt?: number}} ticket
 * @param {Refusal} refusal
 * @param {RoomState} room
 */
export function lossOf({ seat, heldAt = 0 }, { code }, { losses }) {
  // A key that a new link has voided gets `bad_key`. Any other lost seat gets `unseated`.
  if (code !== "bad_key" && code !== "unseated") return undefined;
  const since = losses.filter((loss) => loss.seat === seat && loss.n > heldAt);
  return since.find(({ how }) => (how === "relinked") === (code === "bad_key"))?.how;
}
