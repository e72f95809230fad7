// The deal that a key gives. Nothing here comes from the server, since it is the server that is
// being checked.

import { sha256 } from "./sha256.js";

/**
 * @typedef {object} Layout  Where a shuffled pack goes.
 * @property {Card[]} pack  The cards before the shuffle.
 * @property {number} piles  How many piles are dealt: one for each seat, and any spare hand.
 * @property {number} dealt  How many cards go round.
 * @property {number | null} turned  The turn-up's place, from 0.
 */

const FULL_PACK = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
const POPE_PACK = FULL_PACK.filter((card) => card !== "8D");
const HOYLE_CARDS_EACH = [14, 11, 9, 7, 6, 5];

/** @type {Map<string, (seats: number) => Layout>} */
export const LAYOUTS = new Map();
LAYOUTS.set("pope-joan", (seats) => ({ pack: POPE_PACK, piles: seats + 1, dealt: 51, turned: 50 }));
LAYOUTS.set("pope-joan-hoyle", (seats) => {
  const dealt = seats * HOYLE_CARDS_EACH[seats - 3];
  return { pack: POPE_PACK, piles: seats, dealt, turned: dealt };
});
LAYOUTS.set("newmarket", (seats) => ({
  pack: FULL_PACK,
  piles: seats + 1,
  dealt: 52,
  turned: null,
}));

/** The pile that a seat is dealt, from 0. @param {number} seat @param {number} dealer @param {number} seats */
export const pileOf = (seat, dealer, seats) => (seat + seats - dealer - 1) % seats;

/** @param {string} key @param {number} seats */
export const dealerByLot = (key, seats) =>
  Number(BigInt(`0x${sha256(`${key}:dealer`)}`) % BigInt(seats));

/** @param {string} key @param {Layout} layout @param {number} seats @param {number} dealer */
export function deal(key, { pack, piles, dealt, turned }, seats, dealer) {
  const shuffled = pack
    .map((card) => sha256(`${key}:${card}`) + card)
    .sort()
    .map((line) => line.slice(-2));
  const hands = Array.from({ length: seats }, (_, seat) =>
    shuffled.slice(0, dealt).filter((_, place) => place % piles === pileOf(seat, dealer, seats)),
  );
  const spare = shuffled.filter((_, place) =>
    place < dealt ? place % piles === seats : place !== turned,
  );
  return { hands, spare, turnUp: turned === null ? null : shuffled[turned] };
}
