// One table as this page knows it. Frames come in; the views read it and redraw when it changes.

import { prepareAnimation } from "../../felt/animation.js";
import { History } from "../../felt/history.js";
/** @import { Ticket } from "../../lib/storage.js" */
/** @import { Frame, Lobby, Refusal, TableEvent, Turn, Waits } from "../../model/types.js" */
import { ApiError, fetchSummary, isUnknownTable } from "../../lib/api.js";
import { showMessage } from "../../lib/screens.js";
import { TableSocket } from "../../lib/socket.js";
import { toast } from "../../lib/toast.js";
import { Position } from "../../model/position.js";
import { RoomState } from "../../model/room-state.js";
import { EventQueue } from "./event-queue.js";

/**
 * @typedef {object} View  Any part of the page. Each hook is optional.
 * @property {(position: Position) => void} [draw]  After any change, and once a second.
 * @property {(position: Position) => void} [onJoined]  After each join, with the events so far.
 * @property {(event: TableEvent, sentence?: string) => void} [onEvent]  Not for those so far.
 * @property {(frame: Frame) => void} [onFrame]
 * @property {(refusal: Refusal) => void} [onJoinRefused]  A join was refused.
 * @property {() => void} [onTableGone]  The table no longer exists.
 */

export class TableClient {
  /** @type {View[]} */
  views = [];
  /** @type {Ticket | null} */
  ticket = null;
  /** The link's, while the page watches and is about to sit. @type {string | undefined} */
  invite;
  /** What the server last said was wrong, while the page is reconnecting. */
  serverProblem = "";
  /** @type {number | null} */
  seat = null;
  /** @type {Position | null} */
  position = null;
  room = new RoomState();
  history = new History();
  /** @type {"connecting" | "online" | "reconnecting"} */
  state = "connecting";
  /** @type {number[]} */
  connected = [];
  waitingForComputer = false;
  /** The last hint. @type {Extract<Frame, {type: "hint"}> | undefined} */
  hint;
  /** The last command given to `sendReliably`. @type {{type: string} & Record<string, unknown> | null} */
  pendingCommand = null;
  /** @type {Waits} */
  waits = { deal: 0, autoplay: 0, stand_in: 0 };

  /** @type {Turn | null} */
  #turn = null;
  /** @type {TableEvent | undefined} */
  #lastReceived;
  #clockOffset = 0;
  #socket;
  #queue = new EventQueue((events) => this.#show(events));

  /** @param {string} id @param {Lobby} lobby */
  constructor(id, lobby) {
    this.id = id;
    this.lobby = lobby;
    this.#socket = new TableSocket(id, {
      join: () => {
        const { key, invite, name, nonce, seat } = this.ticket ?? {};
        const claim = seat === undefined ? { key, invite, name, nonce } : { key };
        return {
          type: "join",
          ...claim,
          check: key ? undefined : this.invite,
          after: this.#lastReceived?.n,
          after_at: this.#lastReceived?.at,
        };
      },
      onFrame: (frame) => this.#onFrame(frame),
      onDisconnect: () => this.#onDisconnect(),
    });
    setInterval(() => this.draw(), 1000);
  }

  /** The turn, once the page has caught up with it. */
  get turn() {
    return this.#queue.idle ? this.#turn : null;
  }

  /** The cards that this page's person may play now. */
  get playable() {
    const covered = this.seat !== null && this.room.stoodIn.has(this.seat);
    return (!covered && this.turn?.playable) || [];
  }

  /** The card that has been chosen for this turn, until the server answers. */
  get sentCard() {
    const { pendingCommand, turn } = this;
    return this.playable.find(
      (card) => pendingCommand?.turn === turn?.id && pendingCommand?.card === card,
    );
  }

  /** The server's time, since a phone's own can be minutes out. */
  get now() {
    return Date.now() + this.#clockOffset;
  }

  /** A link to this table, for someone else or another device. @param {string} fragment */
  link(fragment) {
    return `${this.lobby.site}/t/${this.id}#${fragment}`;
  }

  /** Join afresh, in a seat or, with no ticket, to watch. @param {Ticket | null} ticket */
  join(ticket) {
    this.ticket = ticket;
    this.state = "connecting";
    this.pendingCommand = null;
    this.#lastReceived = undefined;
    this.#queue.clear();
    this.#socket.open();
  }

  /** @param {string} type @param {object} [fields] */
  send(type, fields) {
    if (this.state !== "online") return toast("One moment: the page is reconnecting.");
    this.#queue.skipNextPause();
    return this.#socket.send({ type, ...fields });
  }

  /**
   * Send a command that is safe to repeat, now and after each rejoin, so that no tap is lost.
   * @param {"play" | "next" | "rematch"} type
   * @param {object} [fields]
   */
  sendReliably(type, fields) {
    this.pendingCommand = { type, ...fields };
    if (this.state === "online") this.send(type, fields);
    this.draw();
  }

  draw() {
    if (this.position) for (const view of this.views) view.draw?.(this.position);
  }

  /** @param {Frame} frame */
  #onFrame(frame) {
    if ("now" in frame) this.#clockOffset = frame.now - Date.now();
    if (frame.type === "welcome") {
      this.seat = frame.seat;
      this.waits = frame.waits;
    } else if (frame.type === "events") {
      this.#receive(frame.events, frame.turn);
    } else if (frame.type === "status") {
      this.connected = frame.connected;
      this.waitingForComputer = frame.waiting_for_computer;
    } else if (frame.type === "error" && this.state !== "online") {
      // A server restored from a backup has not the events that we have. Its log is the truth.
      if (frame.code === "bad_after") this.join(this.ticket);
      else {
        this.#socket.close();
        for (const view of this.views) view.onJoinRefused?.(frame);
      }
      return;
    } else if (frame.type === "error") {
      this.pendingCommand = null;
    }
    for (const view of this.views) view.onFrame?.(frame);
    if (frame.type !== "pong") this.draw();
  }

  /** @param {TableEvent[]} events @param {Turn | null} turn */
  #receive(events, turn) {
    const isFirstFrame = !this.#lastReceived;
    this.#lastReceived = events.at(-1) ?? this.#lastReceived;
    this.#turn = turn;
    if (isFirstFrame) for (const event of events) this.#apply(event);
    else this.#queue.add(events);
    if (this.state === "online" || !this.position) return;
    this.state = "online";
    if (this.pendingCommand) this.#socket.send(this.pendingCommand);
    for (const view of this.views) view.onJoined?.(this.position);
  }

  /** @param {TableEvent[]} events */
  #show(events) {
    const move = this.position && events.length === 1 && prepareAnimation(this.position, events[0]);
    for (const event of events) {
      const sentence = this.#apply(event);
      for (const view of this.views) view.onEvent?.(event, sentence);
    }
    this.draw();
    if (move) move();
  }

  /** @param {TableEvent} event */
  #apply(event) {
    if (event.type === "opened") {
      this.position = new Position(event, this.lobby.games[event.game], this.seat);
      this.room = new RoomState();
      this.history = new History();
    }
    if (!this.position) return undefined;
    this.position.apply(event);
    this.room.apply(event);
    return this.history.add(this.position, event);
  }

  #onDisconnect() {
    this.state = "reconnecting";
    this.draw();
    if (!this.position)
      showMessage(
        "Reconnecting…",
        this.serverProblem || "The table cannot be reached yet. This page keeps trying.",
      );
    // A browser is not told why a socket was refused, so ask whether the table is still there.
    fetchSummary(this.id).then(
      () => {
        this.serverProblem = "";
      },
      (error) => {
        this.serverProblem =
          error instanceof ApiError && error.code === "unavailable" ? error.message : "";
        if (!isUnknownTable(error)) return;
        this.#socket.close();
        this.position = null;
        for (const view of this.views) view.onTableGone?.();
      },
    );
  }
}
