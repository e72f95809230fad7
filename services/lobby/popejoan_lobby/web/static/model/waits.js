// Who a room is waiting for, and for how long. These choose what the page offers; the server
// checks each command again.

/** @import { Position } from "./position.js" */
/** @import { TableState } from "./table-state.js" */

/** @param {TableState} table @param {number} deadline */
function secondsUntil({ now }, deadline) {
  return Math.max(0, Math.ceil((deadline - now) / 1000));
}

/**
 * A wait starts only when the last run of forced cards has had time to be shown.
 * @param {TableState} table
 * @param {number} [seat]
 */
function startOfWait({ room, waits }, seat) {
  return room.waitingSince(seat) + room.forcedRun * waits.forced_card;
}

/** @param {TableState} table */
export function secondsUntilDeal(table) {
  return secondsUntil(table, startOfWait(table) + table.waits.deal);
}

/** @param {TableState} table @param {number} seat */
export function secondsUntilStandIn(table, seat) {
  return secondsUntil(table, startOfWait(table, seat) + table.waits.stand_in);
}

/** Whether a seat has been away for long enough to count. @param {TableState} table @param {number} seat */
export function isAbsent({ leftAt, waits, now }, seat) {
  return now >= (leftAt[seat] ?? Infinity) + waits.absent;
}

/**
 * The people other than the viewer who could agree to a new link for a seat. Bots are not asked.
 * @param {TableState} table
 * @param {number} seat
 */
export function whoCanConsent(table, seat) {
  return confirmedBesides(table, seat).filter(
    (other) =>
      other !== table.seat && !isAbsent(table, other) && !table.position?.players[other]?.bot,
  );
}

/** Whether the viewer may vote to give a seat to a computer. @param {TableState} table @param {number} seat */
export function canVoteOn(table, seat) {
  const voters = confirmedBesides(table, seat);
  return !table.isOver && voters.length > 1 && voters.some((voter) => voter === table.seat);
}

/** Those whose votes on a seat have not lapsed. @param {TableState} table @param {number} seat */
export function votersOn({ room, waits, now }, seat) {
  return room.votes.flatMap((vote) =>
    vote.seat === seat && vote.at > now - waits.vote ? vote.by : [],
  );
}

/** @param {TableState} table @param {number} seat */
function confirmedBesides({ room }, seat) {
  return [...room.occupants.keys()].filter((other) => other !== seat && room.isConfirmed(other));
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
 * Who can give an empty seat to a computer: the host, or any player if the host has not followed
 * the others to a new table. In a club, any player can after the same wait.
 * @param {TableState} table
 */
export function whoCanFill(table) {
  const { room, waits, now } = table;
  const hasWaited = table.followsAnother && now >= room.waitingSince() + waits.fill;
  const canAnyone = table.inClub || !table.connected.includes(room.host);
  return hasWaited && canAnyone ? (table.seat ?? room.host) : room.host;
}
