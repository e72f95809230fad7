// What the log says of the tickets that a browser has stored.

/** @import { Player, Refusal } from "./api-types.js" */
/** @import { RoomState } from "./room-state.js" */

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
