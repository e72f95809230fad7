// The socket to a table, which mends itself. Recovery is always the same: join again, with `after`.

/** @import { Frame } from "../model/types.js" */
import { address } from "./api.js";

const QUIET_BEFORE_PING = 5000;
const PATIENCE = 7000;
// With someone waiting the page gives up sooner. On a link that was only slow, that costs a rejoin.
const UNANSWERED_BEFORE_PING = 1000;
const SHORT_PATIENCE = 4000;
const LONGEST_PAUSE = 4000;

/**
 * @typedef {object} Listener
 * @property {() => object} join  The message that opens each connection.
 * @property {(frame: Frame) => void} heard
 * @property {() => void} lost
 */

export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  /** Whether the timer is already running for an answer, so that more taps cannot put it back. */
  #answerDue = false;
  #url;
  #listener;

  /** @param {string} table @param {Listener} listener */
  constructor(table, listener) {
    this.#url = address(`api/tables/${table}/ws`).replace(/^http/, "ws");
    this.#listener = listener;
    // A phone that wakes may hold a socket that died while it slept.
    addEventListener("online", () => this.#prod());
    document.addEventListener("visibilitychange", () => document.hidden || this.#prod());
  }

  /** Connect, hanging up first if need be. */
  open() {
    this.close();
    const socket = new WebSocket(this.#url);
    socket.onopen = () => this.#write(this.#listener.join());
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#answerDue = false;
      this.#after(QUIET_BEFORE_PING, () => this.#ping(PATIENCE));
      this.#listener.heard(JSON.parse(data));
    };
    this.#socket = socket;
    this.#answerDue = true;
    this.#after(2 * PATIENCE, () => this.#lose());
  }

  close() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {object} message */
  send(message) {
    this.#write(message);
    if (!this.#socket || this.#answerDue) return;
    this.#answerDue = true;
    // A harmless repeat gets no answer, so silence alone proves nothing.
    this.#after(UNANSWERED_BEFORE_PING, () => this.#ping(SHORT_PATIENCE));
  }

  /** @param {object} message */
  #write(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #prod() {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#ping(SHORT_PATIENCE);
    else if (this.#timer) this.open();
  }

  /** @param {number} patience */
  #ping(patience) {
    this.#write({ type: "ping" });
    this.#answerDue = true;
    this.#after(patience, () => this.#lose());
  }

  #lose() {
    this.close();
    // Spread out, so that a restarted server is not met by every page in the same instant.
    const pause = Math.min(LONGEST_PAUSE, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#after(pause, () => this.open());
    this.#listener.lost();
  }

  /** @param {number} delay @param {() => void} act */
  #after(delay, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delay);
  }
}
