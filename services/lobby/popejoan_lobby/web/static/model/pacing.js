// How quickly events are shown. Times are in milliseconds.

// The pauses shrink when more than `speedUp` are waiting, and are skipped beyond `skip`.
const EVENTS_WAITING = { speedUp: 8, skip: 40 };
const MOVES_WAITING = { speedUp: 2, skip: 12 };

/** @param {TableEvent | undefined} shown @param {TableEvent} next */
export function pauseBetween(shown, next) {
  if (shown?.type === "dressed") return 500;
  switch (next.type) {
    case "played":
      return shown?.type === "stopped" ? 800 : 400;
    case "claimed":
    case "stopped":
      return 250;
    case "hand_ended":
    case "dressed":
      return 700;
    default:
      return 0;
  }
}

/**
 * In quick play the server allows each forced card a fixed time, which has to cover its pots and
 * its stop. So those are shown with the card. A tenth is left spare, as timers fire late.
 * @param {TableEvent | undefined} shown
 * @param {TableEvent} next
 * @param {number} forcedCard
 */
export function quickPauseBetween(shown, next, forcedCard) {
  if (next.type === "played") return 0.9 * forcedCard;
  if (next.type === "hand_ended") return 0.5 * forcedCard;
  return next.type === "claimed" || next.type === "stopped" ? 0 : pauseBetween(shown, next);
}

/**
 * What to multiply a pause by, to catch up: 1 for a short queue, and 0 to jump to its end.
 * @param {TableEvent[]} queue
 * @param {boolean} isQuickPlay  In quick play one move brings a whole run, which is not a backlog.
 */
export function catchUpFactor(queue, isQuickPlay) {
  const moves = new Set(queue.filter(({ type }) => type === "played").map(({ at }) => at));
  const [waiting, { speedUp, skip }] = isQuickPlay
    ? [moves.size, MOVES_WAITING]
    : [queue.length, EVENTS_WAITING];
  return waiting > skip ? 0 : Math.min(1, speedUp / waiting);
}
