// The page's own check of the shuffle: a fold that works out each deal when its hand ends, and
// compares it with the cards that were seen.

/** @import { Opened } from "./api-types.js" */

import { sha256 } from "./sha256.js";
import { deal, dealerByLot, LAYOUTS } from "./shuffle.js";

/**
 * @typedef {{kind: "sitting" | "nonces"}
 *   | {kind: "secret" | "dealer" | "earlier", hand: number}
 *   | {kind: "turnUp", hand: number, due: Card | null}
 *   | {kind: "played", hand: number, seat: number, card: Card}
 *   | {kind: "cards", hand: number, seat: number | null, extra: Card[], missing: Card[]}
 * } Mismatch  A `seat` of null stands for the cards that were dealt to nobody.
 *
 * @typedef {object} SeenHand
 * @property {number} hand
 * @property {number} dealer
 * @property {Card | null} turnUp
 * @property {(Card[] | undefined)[]} hands  Each seat's cards, if they were seen.
 * @property {Card[]} [spare]
 * @property {{seat: number, card: Card}[]} plays
 *
 * @typedef {SeenHand & {secret?: string, key: string, out: number}} CheckedHand
 *
 * @typedef {object} Kept  What a browser has stored, which the server cannot change afterwards.
 * @property {string} [commitment]  The commitment that was shown before the nonce was made.
 * @property {string} [nonce]
 * @property {string} [fingerprint]  A hash of the commitment and nonce, from the private link.
 * @property {string} [inputs]  `ShuffleCheck.inputs`, as first seen.
 * @property {number} [failedHand]
 * @property {boolean} [tookOver]  The seat was taken over, which the public log may not show yet.
 * @property {string} [publicKey]  The host's public key.
 *
 * @typedef {"own" | "takenOver" | "elsewhere" | "watching" | "seed"} Basis
 *   Whether the viewer's own nonce is known to be in the shuffle, or else why not.
 * @typedef {{basis: Basis, mismatch?: Mismatch}} Judgement
 */

export const NONCE = /^[A-Za-z0-9]{0,64}$/;
export const DIGEST = /^[0-9a-f]{64}$/;
const MOST_HANDS_IN_A_ROOM = 1000;

export class ShuffleCheck {
  /** Each seat's first nonce, which is the one in the shuffle. @type {string[]} */
  nonces = [];
  /** @type {Set<number>} */
  takenOver = new Set();
  /** The checked hands, by number. @type {Map<number, CheckedHand>} */
  hands = new Map();
  /** The first mismatch that was found. @type {Mismatch | undefined} */
  mismatch;
  /** @type {SeenHand | undefined} */
  #seen;
  /** @type {{hand: number, dealer: number} | undefined} */
  #previous;

  /** @param {Opened} opened @param {number | null} seat  The viewer's seat. */
  constructor(opened, seat) {
    this.opened = opened;
    this.seat = seat;
    /** This is missing for a game that is newer than this page, which then checks no hand. */
    this.layout = LAYOUTS.get(opened.game)?.(opened.seats);
    this.#previous = opened.start;
  }

  /** The commitment and the nonces, once the first deal has fixed them. */
  get inputs() {
    return this.#seen && [this.opened.commitment, ...this.nonces].join(":");
  }

  /** @param {TableEvent} event */
  apply(event) {
    const seen = this.#seen;
    if (event.type === "seated") {
      // With a nonce of its own, the server could choose the deal by seating a computer last.
      const isAllowed = event.computer ? !event.nonce : NONCE.test(event.nonce);
      if (!isAllowed || seen) this.mismatch ??= { kind: "nonces" };
      this.nonces[event.seat] ??= event.nonce;
    } else if (event.type === "reseated") {
      this.takenOver.add(event.seat);
    } else if (event.type === "dressed") {
      this.#seen = { hand: event.hand, dealer: event.dealer, turnUp: null, hands: [], plays: [] };
    } else if (event.type === "dealt" && seen) {
      seen.turnUp = event.turn_up;
      seen.hands = [...(event.hands ?? [])];
      if (event.cards && this.seat !== null) seen.hands[this.seat] = event.cards;
      seen.spare = event.stock ?? event.spare;
    } else if (event.type === "played") {
      seen?.plays.push(event);
    } else if (event.type === "hand_ended" && seen) {
      const { seed } = this.opened;
      const key =
        this.opened.kind === "room"
          ? [event.secret, ...this.nonces].join(":")
          : String(Number(seed) + seen.hand - 1);
      const checked = { ...seen, secret: event.secret, key, out: event.out };
      if (this.layout) this.hands.set(seen.hand, checked);
      this.mismatch ??= this.#checkKey(checked) ?? this.#checkCards(checked);
      this.#previous = seen;
    }
  }

  /** @param {CheckedHand} checked @returns {Mismatch | undefined} */
  #checkKey({ hand, dealer, secret = "", key }) {
    const { kind, seats, commitment } = this.opened;
    const previous = this.#previous;
    // The server may not skip a hand, or it could choose between their deals.
    if (hand !== (previous?.hand ?? 0) + 1) return { kind: "secret", hand };
    if (kind !== "room")
      return dealer === Number(key) % seats ? undefined : { kind: "dealer", hand };
    let link = secret;
    for (let left = Math.min(hand, MOST_HANDS_IN_A_ROOM); left > 0; left -= 1) link = sha256(link);
    if (!DIGEST.test(secret) || link !== commitment) return { kind: "secret", hand };
    const due = previous ? (previous.dealer + 1) % seats : dealerByLot(key, seats);
    return dealer === due ? undefined : { kind: "dealer", hand };
  }

  /** @param {CheckedHand} checked @returns {Mismatch | undefined} */
  #checkCards({ hand, dealer, key, hands, spare, turnUp, plays }) {
    if (!this.layout) return undefined;
    const due = deal(key, this.layout, this.opened.seats, dealer);
    const piles = [
      ...due.hands.map((cards, seat) => ({ seat, cards, seen: hands[seat] })),
      { seat: null, cards: due.spare, seen: spare },
    ];
    for (const { seat, cards, seen = cards } of piles) {
      const extra = seen.filter(
        (card, place) => !cards.includes(card) || seen.indexOf(card) < place,
      );
      const missing = cards.filter((card) => !seen.includes(card));
      if (extra.length || missing.length) return { kind: "cards", hand, seat, extra, missing };
    }
    if (turnUp !== due.turnUp) return { kind: "turnUp", hand, due: due.turnUp };
    const stray = plays.find(({ seat, card }) => !due.hands[seat]?.includes(card));
    return stray && { kind: "played", hand, seat: stray.seat, card: stray.card };
  }
}

/**
 * Check a whole public log.
 * @param {string} text
 * @param {number | null} seat
 */
export function checkLog(text, seat) {
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  const [opened, ...events] = lines.filter(Boolean).map((line) => JSON.parse(line));
  if (!(opened.seats >= 3 && opened.seats <= 8)) throw new RangeError("A table has 3 to 8 seats.");
  const check = new ShuffleCheck(opened, seat);
  for (const event of events) check.apply(event);
  return check;
}

/**
 * Stands for the commitment and the nonce in a private link, which must fit in a QR code.
 * @param {Kept} kept
 */
export function fingerprintOf({ commitment, nonce, fingerprint }) {
  return commitment ? sha256(`${commitment}:${nonce}`).slice(0, 32) : fingerprint;
}

/**
 * What the check proves to a browser that kept these values.
 * @param {ShuffleCheck} check
 * @param {Kept | null} [kept]
 * @returns {Judgement}
 */
export function judge({ opened, seat, nonces, takenOver, inputs, mismatch }, kept) {
  const isSwapped = kept?.commitment && kept.commitment !== opened.commitment;
  if (isSwapped) return { basis: "own", mismatch: { kind: "sitting" } };
  if (kept?.inputs && inputs && kept.inputs !== inputs) mismatch ??= { kind: "nonces" };
  if (kept?.failedHand) mismatch ??= { kind: "earlier", hand: kept.failedHand };
  if (!kept || seat === null)
    return { basis: opened.kind === "room" ? "watching" : "seed", mismatch };

  const own = fingerprintOf(kept);
  const logged = fingerprintOf({ commitment: opened.commitment, nonce: nonces[seat] });
  if (own && own === logged) return { basis: "own", mismatch };
  if (takenOver.has(seat) || kept.tookOver) return { basis: "takenOver", mismatch };
  if (own) return { basis: "own", mismatch: { kind: "sitting" } };
  return { basis: opened.kind === "room" ? "elsewhere" : "seed", mismatch };
}
