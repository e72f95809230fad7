// What an event means for the pots and the run, and why.

import { payCards } from "./position.js";
import { sum } from "./scores.js";

/**
 * @typedef {{kind: "dressing", seat: number, counters: number, shared: boolean}
 *   | {kind: "turn_up", card: Card}
 *   | {kind: "turned_pot" | "pot" | "pair" | "first_out", seat: number, pot: string,
 *      counters: number, cards: Card[]}
 *   | {kind: "empty_pot" | "split_pair", pot: string, cards: Card[]}
 *   | {kind: "stop", reason: string, card: Card, wanted: Card | null}
 *   | {kind: "out", seat: number, counters: number, unplayed: boolean}
 *   | {kind: "pots", seat: number, pots: string[], counters: number}
 * } News
 */

/**
 * The news in an event that `position` has just applied, if there is any.
 * @param {Position} position
 * @param {TableEvent} event
 * @returns {News | undefined}
 */
export function newsOf(position, event) {
  const { run, wanted, counts } = position;
  switch (event.type) {
    case "dressed": {
      const counters = sum(event.paid);
      const shared = event.paid[event.dealer] < counters;
      return { kind: "dressing", seat: event.dealer, counters, shared };
    }
    case "dealt":
      return event.turn_up ? { kind: "turn_up", card: event.turn_up } : undefined;
    case "played":
      return missedPot(position, event);
    case "claimed": {
      const { seat, pot, counters } = event;
      const cards = new Map(payCards(position.game, position.turnUp)).get(pot) ?? [];
      const played = cards.length > 1 ? "pair" : "pot";
      const byCards = run.length ? played : "turned_pot";
      return { kind: cards.length ? byCards : "first_out", seat, pot, counters, cards };
    }
    case "stopped":
      return { kind: "stop", reason: event.reason, card: run[run.length - 1].card, wanted };
    case "hand_ended": {
      const unplayed = counts[event.out] > 0;
      return { kind: "out", seat: event.out, counters: sum(event.paid), unplayed };
    }
    default:
      return undefined;
  }
}

/**
 * A pot that the card just played seems to win, and does not.
 * @param {Position} position
 * @param {{seat: number, card: Card}} play
 * @returns {News | undefined}
 */
function missedPot(position, { seat, card }) {
  const { game, turnUp, pots, run } = position;
  const own = position.potOf(card);
  if (own && !pots[own]) return { kind: "empty_pot", pot: own, cards: [card] };
  const before = run.at(-2);
  const pair = payCards(game, turnUp).find(
    ([, [first, second]]) => second === card && first === before?.card && before.seat !== seat,
  );
  return pair && { kind: "split_pair", pot: pair[0], cards: pair[1] };
}

/** @param {News | undefined} news */
export const isWin = (news) =>
  Boolean(news && "counters" in news && ("pot" in news || "pots" in news));
