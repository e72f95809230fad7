// Spaces out events that come in a burst, so that a player can follow them.

import { catchUpFactor, pauseBetween, quickPauseBetween } from "../../model/pacing.js";

export class EventQueue {
  /** @type {TableEvent[]} */
  #queue = [];
  /** @type {TableEvent | undefined} */
  #last;
  #lastAt = -Infinity;
  #timer = 0;
  #held = false;
  /** Whether the backlog built up during a lesson. It is then shown at the normal pace. */
  #unhurried = false;
  #table;
  #show;

  /**
   * @param {TableState} table
   * @param {(events: TableEvent[]) => void} show  Given one event, or several to jump past.
   */
  constructor(table, show) {
    this.#table = table;
    this.#show = show;
  }

  get isHeld() {
    return this.#held;
  }

  /** @param {TableEvent[]} events */
  add(events) {
    this.#queue.push(...events);
    this.#advance();
  }

  /** Do not hold back the next event: it answers something that the player has just done. */
  skipNextPause() {
    this.#lastAt = -Infinity;
  }

  /** Show nothing more until `release`. */
  hold() {
    this.#held = this.#unhurried = true;
  }

  release() {
    this.#held = false;
    this.#advance();
  }

  clear() {
    clearTimeout(this.#timer);
    this.#queue = [];
  }

  #advance() {
    clearTimeout(this.#timer);
    while (this.#queue.length && !this.#held) {
      const quick = Boolean(this.#table.position?.isQuickPlay);
      const factor = this.#unhurried ? 1 : catchUpFactor(this.#queue, quick);
      const skip = document.hidden || factor === 0;
      const pause = quick
        ? quickPauseBetween(this.#last, this.#queue[0], this.#table.waits.forced_card)
        : pauseBetween(this.#last, this.#queue[0]);
      const wait = skip ? 0 : this.#lastAt + pause * factor - performance.now();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#advance(), wait);
        return;
      }
      const events = this.#queue.splice(0, skip ? Infinity : 1);
      this.#last = events.at(-1);
      this.#lastAt = performance.now();
      this.#show(events);
    }
    this.#unhurried = this.#held;
  }
}
