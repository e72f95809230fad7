// Who a room is waiting for, and for how long. These choose what the page offers; the server
// checks each command again.

/** @import { Position } from "./position.js" */
/** @import { TableState } from "./table-state.js" */

/** @param {TableState} table @param {number} deadline */
function secondsUntil({ now }, deadline) {
  return Math.max(0, Math.ceil((deadline - now) / 1000));
}

/** @param {TableState} table */
export function secondsUntilDeal(table) {
  return secondsUntil(table, table.room.waitingSince() + table.waits.deal);
}

/**
 * @param {TableState} table
 * @param {number} [seat]  Leave it out for the wait before the first deal.
 */
export function secondsUntilStandIn(table, seat) {
  return secondsUntil(table, table.room.waitingSince(seat) + table.waits.stand_in);
}

/** @param {TableState} table @param {Position} position @param {number} seat */
export function isPlayedByPerson({ room }, { players, hand }, seat) {
  return !players[seat]?.computer && !room.hasStandIn(seat, hand);
}

/**
 * Whether the viewer is a player who must wait for an absent person's card.
 * @param {TableState} table
 * @param {Position} position
 * @param {number} seat  The one to play.
 */
export function isHeldUpBy(table, position, seat) {
  const autoplays = !position.isLead && table.room.autoplay.get(seat);
  const away = isPlayedByPerson(table, position, seat) && !table.connected.includes(seat);
  return table.seat !== null && away && !autoplays;
}

/**
 * The other people who have not asked for the next hand.
 * @param {TableState} table
 * @param {Position} position
 */
export function othersNotReady(table, position) {
  return position.seats.filter(
    (seat) =>
      seat !== table.seat && isPlayedByPerson(table, position, seat) && !table.room.ready.has(seat),
  );
}

/**
 * Who can give an empty seat to a computer: the host, or any player at a rematch that its host has
 * left.
 * @param {TableState} table
 * @param {Position} position
 */
export function whoCanFill(table, { opened: { host } }) {
  const hostHasLeft =
    table.isRematch && !table.connected.includes(host) && secondsUntilStandIn(table) === 0;
  return hostHasLeft ? (table.seat ?? host) : host;
}
