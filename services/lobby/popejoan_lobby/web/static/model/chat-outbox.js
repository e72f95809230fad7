// Lines of chat on their way to the server. They go one at a time, so that they keep their order
// and a refusal is known to be about the first. The server ignores a line whose id it has had.

/** @import { Frame, RefusalReason } from "./api-types.js" */

/** @typedef {{id: string, text: string}} Line */

/** The reasons for which a line can be refused. @type {RefusalReason[]} */
const REFUSALS = [
  "malformed_text",
  "chat_too_fast",
  "too_many_changes",
  "rate_limit",
  "room_idle",
  "carried_on",
];

export class ChatOutbox {
  /** @type {Line[]} */
  #waiting = [];
  #isFirstSent = false;

  /** @param {Line} line */
  add(line) {
    this.#waiting.push(line);
  }

  /** The line to send now, if any. */
  next() {
    if (this.#isFirstSent || !this.#waiting.length) return undefined;
    this.#isFirstSent = true;
    return this.#waiting[0];
  }

  /** Returns the line that the frame refuses, if any. @param {Frame} frame */
  receive(frame) {
    const first = this.#waiting[0];
    const refused = frame.type === "error" && this.#isFirstSent && REFUSALS.includes(frame.reason);
    const said =
      frame.type === "events" &&
      frame.events.some((event) => event.type === "said" && first && event.id === first.id);
    if (refused || said) this.#waiting.shift();
    // After a `welcome`, whatever was sent on the last connection may have been lost.
    if (refused || said || frame.type === "welcome") this.#isFirstSent = false;
    return refused ? first : undefined;
  }
}
