// The WebSocket to a table, which reconnects by itself. Recovery is always the same: join again,
// with `after`.

/** @import { Frame } from "../model/api-types.js" */

import { siteUrl } from "./api.js";

const QUIET_BEFORE_PING = 5000;
const PING_TIMEOUT = 7000;
// After a command the timeouts are shorter. If the connection was only slow, that costs a rejoin.
const UNANSWERED_BEFORE_PING = 1000;
const SHORT_PING_TIMEOUT = 4000;
const MAX_BACKOFF = 4000;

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
  /** Whether the timer is already running for a reply, so that more commands do not restart it. */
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

  /** Connect, closing any open socket first. */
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
    // The server does not reply to a repeated command, so ping before assuming that it is down.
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
    // Back off with jitter, so that pages do not all reconnect to a restarted server at once.
    const pause = Math.min(MAX_BACKOFF, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#setTimer(pause, () => this.open());
    this.#listener.onDisconnect();
  }

  /** @param {number} delay @param {() => void} act */
  #setTimer(delay, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delay);
  }
}
