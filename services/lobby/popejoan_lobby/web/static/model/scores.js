// The figures of a settlement and of the score sheet.

/** @import { Settlement } from "./position.js" */

/**
 * @typedef {{counters: number} & ({kind: "dressing" | "collected"} | {kind: "pot", pot: string}
 *   | {kind: "cards" | "excused", cards: number})} Payment  `counters` is negative if the seat paid.
 */

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/** What a seat paid and won in one hand. @param {Settlement} settlement @param {number} seat */
export function paymentsOf({ dressed, claims, left, ended }, seat) {
  /** @type {Payment[]} */
  const payments = [];
  if (dressed.paid[seat]) payments.push({ kind: "dressing", counters: -dressed.paid[seat] });
  for (const { pot, counters } of claims.filter((claim) => claim.seat === seat)) {
    payments.push({ kind: "pot", pot, counters });
  }
  const [cards, paid] = [left[seat], ended.paid[seat]];
  if (seat === ended.out) payments.push({ kind: "collected", counters: sum(ended.paid) });
  else if (paid) payments.push({ kind: "cards", cards, counters: -paid });
  else payments.push({ kind: "excused", cards, counters: 0 });
  return payments;
}

/** A seat's net change over one hand. @param {Settlement} settlement @param {number} seat */
export function netGain(settlement, seat) {
  return sum(paymentsOf(settlement, seat).map(({ counters }) => counters));
}

/**
 * Whether the winner still held cards, as after a turned-up Pope.
 * @param {Settlement} settlement
 */
export function endedUnplayed({ left, ended }) {
  return left[ended.out] > 0;
}

/**
 * A seat's rank, from 1. Equal scores share a rank.
 * @param {number[]} scores
 * @param {number} seat
 */
export function rankOf(scores, seat) {
  return 1 + scores.filter((score) => score > scores[seat]).length;
}

/** Who gained most in a hand, and how much. @param {Settlement} settlement */
export function bestGain(settlement) {
  const gains = settlement.left.map((_, seat) => netGain(settlement, seat));
  const counters = Math.max(...gains);
  const { seating, ended } = settlement;
  return { seating, hand: ended.hand, seat: gains.indexOf(counters), counters };
}

/** The most that anyone has gained in one hand. @param {Position} position */
export function bestHand({ settlements }) {
  return settlements
    .map(bestGain)
    .sort((a, b) => b.counters - a.counters)
    .at(0);
}
