// A log's position at any event, as any seat saw it.

/** @import { Moment } from "./links.js" */

import { HandHistory } from "./history.js";
import { queryOf } from "./links.js";
import { Position } from "./position.js";

export class Timeline {
  /** The index of the last event shown. */
  index = 0;
  /** Whose view this is, or null for every card. @type {number | null} */
  seat = null;
  history = new HandHistory();
  /** @type {{index: number, card: string} | undefined} */
  #better;

  /** @param {TableEvent[]} events @param {Lobby} lobby */
  constructor(events, lobby) {
    const [opened] = events;
    if (opened.type !== "opened") throw new Error("A log starts with `opened`.");
    this.events = events;
    this.lobby = lobby;
    this.position = new Position(opened, lobby, null);
    /** The index of each hand's deal, by the hand's number. */
    this.deals = new Map(
      events.flatMap((event, index) => (event.type === "dealt" ? [[event.hand, index]] : [])),
    );
    this.first = events.findIndex(({ type }) => type === "dressed");
    this.last = events.length - 1;
    this.seek(this.last);
    /** The position after the last event. */
    this.finalPosition = this.position;
    this.seekMoment({});
  }

  /** The fragment of a link to the current event and view. */
  get fragment() {
    return queryOf({ n: this.events[this.index].n, seat: this.seat, better: this.better });
  }

  /** The card that the link marked as a better lead, while its moment and its hand are shown. */
  get better() {
    const { index, card = "" } = this.#better ?? {};
    const isHeld = this.seat === this.toPlay && this.position.hands[this.seat]?.includes(card);
    return index === this.index && isHeld ? card : undefined;
  }

  /** The `n` of the lead that a review linked to, if one did. */
  get reviewedLead() {
    return this.#better && this.events[this.#better.index + 1]?.n;
  }

  /** Go to an event or a hand, or else to the first deal. @param {Moment} moment */
  seekMoment({ n = 0, hand = 0, seat = -1, better }) {
    this.seat = this.position.seats.includes(seat) ? seat : null;
    const atEvent = this.events.findLastIndex((event) => event.n <= n);
    this.seek(atEvent >= 0 ? atEvent : (this.deals.get(hand) ?? this.first + 1));
    this.#better = better ? { index: this.index, card: better } : undefined;
  }

  /** The seat that plays next, if the next event is a card. */
  get toPlay() {
    const next = this.events[this.index + 1];
    return next?.type === "played" ? next.seat : undefined;
  }

  /**
   * Folds again from the first event, which is quick and needs no undo logic.
   * @param {number} index
   */
  seek(index) {
    this.index = Math.max(this.first, Math.min(this.last, index));
    this.position = new Position(this.position.opened, this.lobby, this.seat);
    this.history = new HandHistory();
    for (const event of this.events.slice(0, this.index + 1)) {
      this.position.apply(this.#asSeen(event));
      this.history.add(this.position, event);
    }
  }

  /** @param {TableEvent} event @returns {TableEvent} */
  #asSeen(event) {
    if (event.type !== "dealt" || this.seat === null) return event;
    const { hands, spare, ...seen } = event;
    const stock = event.spare_seen_by === this.seat ? spare : undefined;
    return { ...seen, cards: hands?.[this.seat], stock };
  }
}
