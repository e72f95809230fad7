// Who a room is waiting for, and for how long. These choose what the page offers; the server
// checks each command again.

/** @import { Position } from "./position.js" */
/** @import { TableState } from "./table-state.js" */

/** A slow connection can put the page's idea of the server's time this far behind. */
const LONGEST_LAG = 10_000;

/**
 * A time in the future means that the server's clock has jumped. The page then counts the wait as
 * over, and leaves it to the server, whose own waits do not jump.
 * @param {TableState} table
 * @param {number} at
 */
function timeSince({ now }, at) {
  return at > now + LONGEST_LAG ? Infinity : now - at;
}

/**
 * A wait starts only when the last run of forced cards has had time to be shown.
 * @param {TableState} table
 * @param {number} wait
 * @param {number} [seat]
 */
function secondsLeft(table, wait, seat) {
  const { room, waits } = table;
  const waited = timeSince(table, room.waitingSince(seat)) - room.forcedRun * waits.forced_card;
  return Math.max(0, Math.ceil((wait - waited) / 1000));
}

/** @param {TableState} table */
export function secondsUntilDeal(table) {
  return secondsLeft(table, table.waits.deal);
}

/** @param {TableState} table @param {number} seat */
export function secondsUntilStandIn(table, seat) {
  return secondsLeft(table, table.waits.stand_in, seat);
}

/** Whether a seat has been away for long enough to count. @param {TableState} table @param {number} seat */
export function isAbsent(table, seat) {
  const leftAt = table.leftAt[seat] ?? null;
  return leftAt !== null && timeSince(table, leftAt) >= table.waits.absent;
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

/** The seats whose votes against a seat have not lapsed. @param {TableState} table @param {number} seat */
export function votersOn(table, seat) {
  return table.room.votes.flatMap((vote) =>
    vote.seat === seat && timeSince(table, vote.at) < table.waits.vote ? vote.by : [],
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
 * @param {number} seat  The seat whose turn it is.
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
  const { room, waits } = table;
  const hasWaited = table.followsAnother && timeSince(table, room.waitingSince()) >= waits.fill;
  const canAnyone = table.inClub || !table.connected.includes(room.host);
  return hasWaited && canAnyone ? (table.seat ?? room.host) : room.host;
}
