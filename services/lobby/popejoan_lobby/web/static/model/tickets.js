// What the log says of the tickets that a browser has stored.

/** @import { Player, Refusal } from "./api-types.js" */
/** @import { RoomState } from "./room-state.js" */

/**
 * Those that have opened a seat. A tab may have been closed before it heard so, and then the log has
 * its name. Any other ticket is a join in progress, which is its own tab's business.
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
  // A key that a new link has voided is simply unknown. One that lost its seat otherwise is not.
  if (code !== "bad_key" && code !== "unseated") return undefined;
  const since = losses.filter((loss) => loss.seat === seat && loss.n > heldAt);
  return since.find(({ how }) => (how === "relinked") === (code === "bad_key"))?.how;
}
