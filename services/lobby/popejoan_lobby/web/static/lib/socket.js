// The socket to a table, which mends itself. Recovery is always the same: join again, with `after`.

/** @import { Frame } from "../model/types.js" */
import { siteUrl } from "./api.js";

const QUIET_BEFORE_PING = 5000;
const PING_TIMEOUT = 7000;
// With someone waiting the page gives up sooner. On a link that was only slow, that costs a rejoin.
const UNANSWERED_BEFORE_PING = 1000;
const SHORT_PING_TIMEOUT = 4000;
const LONGEST_PAUSE = 4000;

/**
 * @typedef {object} Listener
 * @property {() => object} join  The message that opens each connection.
 * @property {(frame: Frame) => void} onFrame
 * @property {() => void} onDisconnect
 */

export class TableSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  /** Whether the timer is already running for an answer, so that more taps cannot put it back. */
  #awaitingReply = false;
  #url;
  #listener;

  /** @param {string} table @param {Listener} listener */
  constructor(table, listener) {
    this.#url = siteUrl(`api/tables/${table}/ws`).replace(/^http/, "ws");
    this.#listener = listener;
    // A phone that wakes may hold a socket that died while it slept.
    addEventListener("online", () => this.#checkConnection());
    document.addEventListener("visibilitychange", () => document.hidden || this.#checkConnection());
  }

  /** Connect, hanging up first if need be. */
  open() {
    this.close();
    const socket = new WebSocket(this.#url);
    socket.onopen = () => this.#write(this.#listener.join());
    socket.onclose = () => this.#reconnect();
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#awaitingReply = false;
      this.#setTimer(QUIET_BEFORE_PING, () => this.#ping(PING_TIMEOUT));
      this.#listener.onFrame(JSON.parse(data));
    };
    this.#socket = socket;
    this.#awaitingReply = true;
    this.#setTimer(2 * PING_TIMEOUT, () => this.#reconnect());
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
    if (!this.#socket || this.#awaitingReply) return;
    this.#awaitingReply = true;
    // A harmless repeat gets no answer, so silence alone proves nothing.
    this.#setTimer(UNANSWERED_BEFORE_PING, () => this.#ping(SHORT_PING_TIMEOUT));
  }

  /** @param {object} message */
  #write(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #checkConnection() {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#ping(SHORT_PING_TIMEOUT);
    else if (this.#timer) this.open();
  }

  /** @param {number} timeout */
  #ping(timeout) {
    this.#write({ type: "ping" });
    this.#awaitingReply = true;
    this.#setTimer(timeout, () => this.#reconnect());
  }

  #reconnect() {
    this.close();
    // Spread out, so that a restarted server is not met by every page in the same instant.
    const pause = Math.min(LONGEST_PAUSE, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#setTimer(pause, () => this.open());
    this.#listener.onDisconnect();
  }

  /** @param {number} delay @param {() => void} act */
  #setTimer(delay, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delay);
  }
}
