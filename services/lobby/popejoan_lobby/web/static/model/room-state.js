// The fold of a table's events about people: readiness, stand-ins, new links, chat and rematch.

/** @import { TableEvent } from "./table-types.js" */

export class RoomState {
  /** Seats that have asked for the next hand. @type {Set<number>} */
  ready = new Set();
  /** @type {Set<number>} */
  stoodIn = new Set();
  /** Only for seats that have ever chosen. @type {Map<number, boolean>} */
  autoplay = new Map();
  /** Requests for a new link: the seat, and who asks. @type {Map<number, number>} */
  relinksAsked = new Map();
  /** New links that are not used yet: the seat, and who made it. @type {Map<number, number>} */
  relinks = new Map();
  /** The first hand that a seat with a new link may play. @type {Map<number, number>} */
  fromHand = new Map();
  /** @type {{seat: number, text: string, at: number}[]} */
  chat = [];
  /** @type {{by: number, table: string} | null} */
  rematch = null;
  auto = true;
  expired = false;
  #lastMove = 0;
  /** @type {Map<number, number>} */
  #arrivals = new Map();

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

  /** @param {TableEvent} event */
  apply(event) {
    switch (event.type) {
      case "opened":
      case "dealt":
      case "played":
        this.#lastMove = event.at;
        this.ready.clear();
        break;
      case "ready":
        this.ready.add(event.seat);
        break;
      case "auto_switched":
        this.auto = event.on;
        break;
      case "autoplay_switched":
        this.autoplay.set(event.seat, event.on);
        break;
      case "said":
        if (event.seat !== undefined && event.text) {
          this.chat.push({ seat: event.seat, text: event.text, at: event.at });
        }
        break;
      case "stood_in":
        this.stoodIn.add(event.seat);
        break;
      case "seated":
      case "reseated":
      case "took_back":
        this.stoodIn.delete(event.seat);
        this.relinks.delete(event.seat);
        this.#arrivals.set(event.seat, event.at);
        break;
      case "relink_asked":
        this.relinksAsked.set(event.seat, event.by);
        break;
      case "relink_dropped":
        this.relinksAsked.delete(event.seat);
        break;
      case "relinked":
        this.relinksAsked.delete(event.seat);
        this.relinks.set(event.seat, event.by[0]);
        this.fromHand.set(event.seat, event.from_hand);
        break;
      case "rematched":
        if (event.by !== undefined && event.table)
          this.rematch = { by: event.by, table: event.table };
        break;
      case "expired":
        this.expired = true;
    }
  }
}
