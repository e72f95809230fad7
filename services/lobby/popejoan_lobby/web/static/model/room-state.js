// The fold of a table's events about people: who holds each seat, and what they have asked and said.

/** @import { TableEvent } from "./api-types.js" */

/**
 * @typedef {object} Occupant  One person's or computer's time in a seat.
 * @property {string} id
 * @property {string} name
 * @property {boolean} isComputer
 *
 * @typedef {"left" | "freed" | "ousted" | "relinked" | "reclaimed"} Loss  How a key lost its seat.
 */

export class RoomState {
  /** Seats that have asked for the next hand. @type {Set<number>} */
  ready = new Set();
  /** @type {Set<number>} */
  stoodIn = new Set();
  /** The choice of each seat that has ever made one. @type {Map<number, boolean>} */
  autoplay = new Map();
  /** @type {Map<number, Occupant>} */
  occupants = new Map();
  /** Seats whose first link may be void. @type {Set<number>} */
  firstLinkVoid = new Set();
  /** Computers' seats that were meant for people, who may still come. @type {Set<number>} */
  forLatecomers = new Set();
  /** Seats whose old key can still take them back from a new link. @type {Set<number>} */
  provisional = new Set();
  /** Requests for a new link, by seat. @type {Map<number, {n: number, by: number}>} */
  relinksAsked = new Map();
  /** New links that are not used yet, by seat. @type {Map<number, {n: number, by: number}>} */
  relinks = new Map();
  /** Each time that a new link was made or dropped. @type {{n: number, seat: number}[]} */
  relinksSettled = [];
  /** The first hand that a seat with a new link may play. @type {Map<number, number>} */
  fromHand = new Map();
  /** @type {{n: number, seat: number, how: Loss}[]} */
  losses = [];
  /** Votes to give a seat to a computer. @type {{seat: number, by: number, at: number}[]} */
  votes = [];
  /** @type {{speaker: Occupant, text: string, id?: string}[]} */
  chat = [];
  /** Watchers are not told the rematch's table. @type {{by: number, table?: string} | null} */
  rematch = null;
  /** The table at which the match goes on, after a restore. @type {string | null} */
  carriedOn = null;
  host = 0;
  auto = true;
  expired = false;
  /** The forced cards that quick play laid down with the last move. */
  forcedRun = 0;
  #isQuickPlay = false;
  #lastMove = 0;
  /** @type {Map<number, number>} */
  #arrivals = new Map();
  /** How many occupants each seat has had. @type {Map<number, number>} */
  #turnover = new Map();

  /**
   * When the wait for this seat's card began, or with no seat the wait for a deal.
   * @param {number} [seat]
   */
  waitingSince(seat = -1) {
    return Math.max(this.#lastMove, this.#arrivals.get(seat) ?? 0);
  }

  /** Whether a computer is playing a person's seat. @param {number} seat @param {number} hand */
  hasStandIn(seat, hand) {
    return this.stoodIn.has(seat) || hand < (this.fromHand.get(seat) ?? 0);
  }

  /** Whether a person holds this seat for good, and so has a say. @param {number} seat */
  isConfirmed(seat) {
    const isPerson = this.occupants.get(seat)?.isComputer === false;
    return isPerson && !this.provisional.has(seat) && !this.relinks.has(seat);
  }

  /** @param {TableEvent} event */
  apply(event) {
    switch (event.type) {
      case "opened":
        this.host = event.host;
        this.#isQuickPlay = event.forced === "automatic";
        this.#lastMove = event.at;
        break;
      case "dealt":
      case "played": {
        // Forced cards are committed with the move before them, and so have its time.
        const forced = this.#isQuickPlay && event.type === "played" && event.at === this.#lastMove;
        this.forcedRun = forced ? this.forcedRun + 1 : 0;
        this.#lastMove = event.at;
        this.ready.clear();
        break;
      }
      case "ready":
        this.ready.add(event.seat);
        break;
      case "auto_switched":
        this.auto = event.on;
        break;
      case "autoplay_switched":
        this.autoplay.set(event.seat, event.on);
        break;
      case "said": {
        const speaker = this.occupants.get(event.seat ?? -1);
        const { text, id } = event;
        if (speaker && text) this.chat.push({ speaker, text, id: id ?? undefined });
        break;
      }
      case "stood_in":
        this.stoodIn.add(event.seat);
        break;
      case "seated":
      case "player_changed":
        this.#occupy(event);
        break;
      case "reseated":
        if (event.from_hand) this.fromHand.set(event.seat, event.from_hand);
        this.relinks.delete(event.seat);
        this.#arrive(event);
        break;
      case "took_back":
        this.#arrive(event);
        break;
      case "reclaimed":
        this.#unseat(event, "reclaimed");
        this.#arrive(event);
        break;
      case "vacated":
        this.#unseat(event, event.by === event.seat ? "left" : "freed");
        this.occupants.delete(event.seat);
        break;
      case "host_changed":
        this.host = event.seat;
        break;
      case "relink_asked":
        this.relinksAsked.set(event.seat, { n: event.n, by: event.by });
        break;
      case "relink_dropped":
        this.#settleRelink(event);
        break;
      case "relinked":
        this.#settleRelink(event);
        this.firstLinkVoid.add(event.seat);
        this.relinks.set(event.seat, { n: event.n, by: event.by[0] });
        this.fromHand.set(event.seat, event.from_hand);
        if (event.provisional) this.provisional.add(event.seat);
        else this.provisional.delete(event.seat);
        this.losses.push({ n: event.n, seat: event.seat, how: "relinked" });
        break;
      case "oust_voted":
        this.votes = this.votes.filter(({ seat, by }) => seat !== event.seat || by !== event.by);
        if (event.agree) this.votes.push(event);
        break;
      case "rematched":
        this.rematch = { by: event.by, table: event.table };
        break;
      case "carried_on":
        this.carriedOn = event.table;
        break;
      case "expired":
        this.expired = true;
    }
  }

  /** @param {{n: number, at: number, seat: number, name: string, computer: string | null}} event */
  #occupy(event) {
    const { seat, name } = event;
    const [before, isComputer] = [this.occupants.get(seat), Boolean(event.computer)];
    if (before?.isComputer === isComputer) {
      before.name = name;
      return;
    }
    if (before && isComputer) this.#unseat(event, "ousted");
    // The computers that a room opens with are seated before any person.
    const filled = !before && [...this.occupants.values()].some((other) => !other.isComputer);
    if (isComputer && filled) this.forLatecomers.add(seat);
    else this.forLatecomers.delete(seat);
    const turnover = this.#turnover.get(seat) ?? 0;
    this.#turnover.set(seat, turnover + 1);
    this.occupants.set(seat, { id: occupantId(seat, turnover), name, isComputer });
    if (!isComputer) this.relinks.delete(seat);
    this.#arrive(event);
  }

  /** @param {{seat: number, at: number}} event */
  #arrive({ seat, at }) {
    this.stoodIn.delete(seat);
    this.#arrivals.set(seat, at);
  }

  /**
   * The seat's holder has gone, and their choices, votes and requests go with them.
   * @param {{n: number, seat: number}} event
   * @param {Loss} how
   */
  #unseat({ n, seat }, how) {
    this.losses.push({ n, seat, how });
    this.firstLinkVoid.add(seat);
    for (const bySeat of [this.autoplay, this.provisional, this.relinks, this.fromHand]) {
      bySeat.delete(seat);
    }
    this.votes = this.votes.filter((vote) => vote.seat !== seat && vote.by !== seat);
    for (const [other, { by }] of this.relinksAsked) {
      if (other === seat || by === seat) this.#settleRelink({ n, seat: other });
    }
  }

  /** @param {{n: number, seat: number}} event */
  #settleRelink({ n, seat }) {
    this.relinksAsked.delete(seat);
    this.relinksSettled.push({ n, seat });
  }
}

/** @param {number} seat @param {number} [earlier]  How many occupants it had before this one. */
export function occupantId(seat, earlier = 0) {
  return `${seat}.${earlier}`;
}
