// Spaces out events that come in a burst, so that a player can follow them.

/** @import { TableState } from "../../model/table-state.js" */
/** @import { TableEvent } from "../../model/table-types.js" */

import { pauseBetween } from "../../model/pacing.js";

// Queue lengths beyond which the pauses shrink, and beyond which they are skipped.
const SPEED_UP_AT = 8;
const SKIP_AT = 40;

export class EventQueue {
  /** @type {TableEvent[]} */
  #queue = [];
  /** @type {TableEvent | undefined} */
  #last;
  #lastAt = -Infinity;
  #timer = 0;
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

  /** @param {TableEvent[]} events */
  add(events) {
    this.#queue.push(...events);
    this.#advance();
  }

  /** Do not hold back the next event: it answers something that the player has just done. */
  skipNextPause() {
    this.#lastAt = -Infinity;
  }

  clear() {
    clearTimeout(this.#timer);
    this.#queue = [];
  }

  #advance() {
    clearTimeout(this.#timer);
    while (this.#queue.length) {
      const waiting = this.#queue.length;
      const skip = document.hidden || !this.#table.position || waiting > SKIP_AT;
      const pause = pauseBetween(this.#last, this.#queue[0]) * Math.min(1, SPEED_UP_AT / waiting);
      const wait = skip ? 0 : this.#lastAt + pause - performance.now();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#advance(), wait);
        return;
      }
      const events = this.#queue.splice(0, skip ? waiting : 1);
      this.#last = events.at(-1);
      this.#lastAt = performance.now();
      this.#show(events);
    }
  }
}
