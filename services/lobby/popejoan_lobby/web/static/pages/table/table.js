// One table as this page knows it. Frames come in; the views read it and redraw when it changes.

import { History } from "../../felt/history.js";
import { motionOf } from "../../felt/motion.js";
/** @import { Ticket } from "../../lib/keeps.js" */
/** @import { Frame, Lobby, Refusal, TableEvent, Turn, Waits } from "../../model/types.js" */
import { isUnknownTable, Refused, summarise } from "../../lib/api.js";
import { Line } from "../../lib/line.js";
import { showMessage } from "../../lib/screens.js";
import { toast } from "../../lib/toast.js";
import { Company } from "../../model/company.js";
import { Position } from "../../model/position.js";
import { Playback } from "./playback.js";

/**
 * @typedef {object} View  Any part of the page. Each hook is optional.
 * @property {(position: Position) => void} [draw]  After any change, and once a second.
 * @property {(position: Position) => void} [joined]  After each join, with the events so far.
 * @property {(event: TableEvent, sentence?: string) => void} [happened]  Not for those so far.
 * @property {(frame: Frame) => void} [heard]
 * @property {(refusal: Refusal) => void} [turnedAway]  A join was refused.
 * @property {() => void} [gone]  The table no longer exists.
 */

export class Table {
  /** @type {View[]} */
  views = [];
  /** @type {Ticket | null} */
  ticket = null;
  /** The link's, while the page watches and is about to sit. @type {string | undefined} */
  invite;
  /** What the server last said was wrong, while the page is reconnecting. */
  trouble = "";
  /** @type {number | null} */
  seat = null;
  /** @type {Position | null} */
  position = null;
  company = new Company();
  history = new History();
  /** @type {"connecting" | "online" | "reconnecting"} */
  state = "connecting";
  /** @type {number[]} */
  connected = [];
  waitingForComputer = false;
  /** The last hint. @type {Extract<Frame, {type: "hint"}> | undefined} */
  advice;
  /** The last command given to `insist`. @type {{type: string} & Record<string, unknown> | null} */
  insisted = null;
  /** @type {Waits} */
  waits = { deal: 0, autoplay: 0, stand_in: 0 };

  /** @type {Turn | null} */
  #turn = null;
  /** @type {TableEvent | undefined} */
  #lastHeard;
  #clockError = 0;
  #line;
  #playback = new Playback((events) => this.#show(events));

  /** @param {string} id @param {Lobby} lobby */
  constructor(id, lobby) {
    this.id = id;
    this.lobby = lobby;
    this.#line = new Line(id, {
      join: () => {
        const { key, invite, name, nonce, seat } = this.ticket ?? {};
        const claim = seat === undefined ? { key, invite, name, nonce } : { key };
        return {
          type: "join",
          ...claim,
          check: key ? undefined : this.invite,
          after: this.#lastHeard?.n,
          after_at: this.#lastHeard?.at,
        };
      },
      heard: (frame) => this.#hear(frame),
      lost: () => this.#lose(),
    });
    setInterval(() => this.draw(), 1000);
  }

  /** The turn, once the page has caught up with it. */
  get turn() {
    return this.#playback.idle ? this.#turn : null;
  }

  /** The cards that this page's person may play now. */
  get playable() {
    const covered = this.seat !== null && this.company.stoodIn.has(this.seat);
    return (!covered && this.turn?.playable) || [];
  }

  /** The card that has been chosen for this turn, until the server answers. */
  get sentCard() {
    const { insisted, turn } = this;
    return this.playable.find((card) => insisted?.turn === turn?.id && insisted?.card === card);
  }

  /** The server's time, since a phone's own can be minutes out. */
  get now() {
    return Date.now() + this.#clockError;
  }

  /** A link to this table, for someone else or another device. @param {string} fragment */
  link(fragment) {
    return `${this.lobby.site}/t/${this.id}#${fragment}`;
  }

  /** Join afresh, in a seat or, with no ticket, to watch. @param {Ticket | null} ticket */
  join(ticket) {
    this.ticket = ticket;
    this.state = "connecting";
    this.insisted = null;
    this.#lastHeard = undefined;
    this.#playback.clear();
    this.#line.open();
  }

  /** @param {string} type @param {object} [fields] */
  send(type, fields) {
    if (this.state !== "online") return toast("One moment: the page is reconnecting.");
    this.#playback.expect();
    return this.#line.send({ type, ...fields });
  }

  /**
   * Send a command that is safe to repeat, now and after each rejoin, so that no tap is lost.
   * @param {"play" | "next" | "rematch"} type
   * @param {object} [fields]
   */
  insist(type, fields) {
    this.insisted = { type, ...fields };
    if (this.state === "online") this.send(type, fields);
    this.draw();
  }

  draw() {
    if (this.position) for (const view of this.views) view.draw?.(this.position);
  }

  /** @param {Frame} frame */
  #hear(frame) {
    if ("now" in frame) this.#clockError = frame.now - Date.now();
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
        this.#line.close();
        for (const view of this.views) view.turnedAway?.(frame);
      }
      return;
    } else if (frame.type === "error") {
      this.insisted = null;
    }
    for (const view of this.views) view.heard?.(frame);
    if (frame.type !== "pong") this.draw();
  }

  /** @param {TableEvent[]} events @param {Turn | null} turn */
  #receive(events, turn) {
    const fromTheStart = !this.#lastHeard;
    this.#lastHeard = events.at(-1) ?? this.#lastHeard;
    this.#turn = turn;
    if (fromTheStart) for (const event of events) this.#apply(event);
    else this.#playback.add(events);
    if (this.state === "online" || !this.position) return;
    this.state = "online";
    if (this.insisted) this.#line.send(this.insisted);
    for (const view of this.views) view.joined?.(this.position);
  }

  /** @param {TableEvent[]} events */
  #show(events) {
    const move = this.position && events.length === 1 && motionOf(this.position, events[0]);
    for (const event of events) {
      const sentence = this.#apply(event);
      for (const view of this.views) view.happened?.(event, sentence);
    }
    this.draw();
    if (move) move();
  }

  /** @param {TableEvent} event */
  #apply(event) {
    if (event.type === "opened") {
      this.position = new Position(event, this.lobby.games[event.game], this.seat);
      this.company = new Company();
      this.history = new History();
    }
    if (!this.position) return undefined;
    this.position.apply(event);
    this.company.apply(event);
    return this.history.add(this.position, event);
  }

  #lose() {
    this.state = "reconnecting";
    this.draw();
    if (!this.position)
      showMessage(
        "Reconnecting…",
        this.trouble || "The table cannot be reached yet. This page keeps trying.",
      );
    // A browser is not told why a socket was refused, so ask whether the table is still there.
    summarise(this.id).then(
      () => {
        this.trouble = "";
      },
      (error) => {
        this.trouble =
          error instanceof Refused && error.code === "unavailable" ? error.message : "";
        if (!isUnknownTable(error)) return;
        this.#line.close();
        this.position = null;
        for (const view of this.views) view.gone?.();
      },
    );
  }
}
