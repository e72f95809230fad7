// Who a room is waiting for, and for how long.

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

/** @param {TableState} table @param {Position} position @param {number} seat */
function isPlayedByPerson(table, { players, hand }, seat) {
  return !players[seat]?.computer && !table.hasStandIn(seat, hand);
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
