// Connects a table's state to the socket and to the views, which redraw when it changes.

/** @import { Ticket } from "../../lib/storage.js" */
/** @import { Frame, Refusal } from "../../model/api-types.js" */

import { prepareAnimation } from "../../felt/animation.js";
import { ApiError, fetchSummary, isUnknownTable, siteUrl } from "../../lib/api.js";
import { showMessage } from "../../lib/screens.js";
import { TableSocket } from "../../lib/socket.js";
import { keepSecret, lastSecret, storeTicket, updateTabState } from "../../lib/storage.js";
import { toast } from "../../lib/toast.js";
import { TableState } from "../../model/table-state.js";
import { t } from "../../model/wording/catalogue.js";
import { EventQueue } from "./event-queue.js";

const QUIET_AFTER_A_DROP = 1500;

/**
 * @typedef {object} View  Any part of the page. Each hook is optional.
 * @property {(position: Position) => void} [draw]  After any change, and once a second.
 * @property {(position: Position) => void} [onJoined]  After each join, with the events so far.
 * @property {(event: TableEvent, sentence?: string) => void} [onEvent]  For new events only.
 * @property {(frame: Frame) => void} [onFrame]
 * @property {(refusal: Refusal) => void} [onJoinRefused]  A join was refused.
 */

export class TableClient extends TableState {
  /** @type {View[]} */
  views = [];
  /** @type {Ticket | null} */
  ticket = null;
  /** The invite from the link, until the page has a seat. @type {string | undefined} */
  invite;
  /** Whether the connection has only just dropped. */
  isQuiet = false;
  /** @type {Frame | null} */
  #heldStatus = null;
  /** What the server last said was wrong, while the page is reconnecting. */
  serverProblem = "";
  /** @type {"connecting" | "online" | "reconnecting"} */
  connection = "connecting";
  /** Whether the viewer has asked to go on to the rematch. */
  wantsRematch = false;
  /** For a member at a club's table, once it has loaded. @type {import("./room/club.js").ClubTable | undefined} */
  club;
  queue = new EventQueue(this, (events) => this.#show(events));

  #socket;
  #isClosed = false;
  #needsDrawing = false;

  /** @param {string} id @param {Lobby} lobby */
  constructor(id, lobby) {
    super(lobby, () => performance.now());
    this.id = id;
    this.#socket = new TableSocket(id, {
      join: () => {
        const { key, invite, name, nonce, seat } = this.ticket ?? {};
        const claim = seat === undefined ? { key, invite, name, nonce } : { key };
        return {
          type: "join",
          ...claim,
          check: key ? undefined : this.invite,
          after: this.lastReceived?.n,
          after_at: this.lastReceived?.at,
          secret: lastSecret(id)?.secret,
        };
      },
      onFrame: (frame) => this.#onFrame(frame),
      onDisconnect: () => this.#onDisconnect(),
    });
    setInterval(() => this.draw(), 1000);
  }

  /** A link to this table, for someone else or another device. @param {string} fragment */
  link(fragment) {
    return `${this.lobby.site}/t/${this.id}#${fragment}`;
  }

  /**
   * Join from the first event, in a seat or, with no ticket, to watch.
   * @param {Ticket | null} ticket
   */
  join(ticket) {
    this.ticket = ticket;
    this.connection = "connecting";
    this.restart();
    this.queue.clear();
    this.#socket.open();
  }

  /** Stop for good: nothing more is sent, received or drawn. */
  close() {
    this.#isClosed = true;
    this.#socket.close();
    this.queue.clear();
  }

  /** Change the ticket, and store it for this browser and this tab. @param {Partial<Ticket>} change */
  updateTicket(change) {
    if (!this.ticket || this.#isClosed) return;
    this.ticket = { ...this.ticket, ...change };
    const { seat } = this.ticket;
    storeTicket(this.id, this.ticket);
    // So that the address bar holds nothing secret, should it be copied or shown.
    if (seat === undefined) updateTabState({ ticket: this.ticket });
    else updateTabState({ ticket: this.ticket, invite: undefined }, `#seat=${seat}`);
  }

  /** Returns whether it could be sent. @param {string} type @param {object} [fields] */
  send(type, fields) {
    if (this.connection === "online") this.#socket.send({ type, ...fields });
    else toast(t("room-not-sent"));
    return this.connection === "online";
  }

  /**
   * Send a command that is safe to repeat, now and after each rejoin, so that no tap is lost.
   * @param {"play" | "next" | "rematch"} type
   * @param {object} [fields]
   */
  sendReliably(type, fields) {
    this.pendingCommand = { type, ...fields };
    if (this.connection === "online") this.send(type, fields);
    this.draw();
  }

  draw() {
    this.#needsDrawing = false;
    if (!this.position || this.#isClosed) return;
    for (const view of this.views) view.draw?.(this.position);
  }

  /** @param {Frame} frame */
  #onFrame(frame) {
    // The other seats are joining again too, and would be shown as away for a moment.
    if (frame.type === "status" && this.isQuiet) {
      this.#heldStatus = frame;
      return;
    }
    const isFirstBatch = !this.lastReceived;
    this.receive(frame);
    if (frame.type === "error" && this.connection !== "online") return this.#onJoinRefused(frame);
    if (frame.type === "error" && frame.code !== "bad_text") this.pendingCommand = null;
    for (const view of this.views) view.onFrame?.(frame);
    this.#needsDrawing = true;
    if (frame.type === "events") this.#onEvents(frame.events, isFirstBatch);
    if (this.#needsDrawing) this.draw(); // Events that are shown at once have been drawn.
  }

  /** @param {Refusal} refusal */
  #onJoinRefused(refusal) {
    // The server was restored from a backup that lacks some of our events, so reload them all.
    if (refusal.code === "bad_after") return this.join(this.ticket);
    this.#socket.close();
    for (const view of this.views) view.onJoinRefused?.(refusal);
  }

  /** @param {TableEvent[]} events @param {boolean} isFirstBatch  It is applied with no pauses. */
  #onEvents(events, isFirstBatch) {
    const ended = events.findLast((event) => event.type === "hand_ended");
    if (ended?.secret) keepSecret(this.id, { hand: ended.hand, secret: ended.secret });
    if (!isFirstBatch && events.some(({ type }) => type.endsWith("erased"))) {
      this.join(this.ticket); // The events that we hold still have what was erased.
      return;
    }
    if (isFirstBatch) for (const event of events) this.apply(event);
    else this.queue.add(events);
    if (this.connection === "online" || !this.position) return;
    this.connection = "online";
    if (this.seat !== null) this.updateTicket({ seat: this.seat, heldAt: this.lastReceived?.n });
    if (this.pendingCommand) this.#socket.send(this.pendingCommand);
    for (const view of this.views) view.onJoined?.(this.position);
    this.#needsDrawing = true;
  }

  /** @param {TableEvent[]} events */
  #show(events) {
    const move = this.position && events.length === 1 && prepareAnimation(this.position, events[0]);
    for (const event of events) {
      const sentence = this.apply(event);
      for (const view of this.views) view.onEvent?.(event, sentence);
    }
    this.draw();
    if (move) move();
  }

  /** A table that moves to another server is back at once, and its people need not be told. */
  #keepQuiet() {
    if (this.isQuiet) return;
    this.isQuiet = true;
    setTimeout(() => {
      const status = this.#heldStatus;
      [this.isQuiet, this.#heldStatus] = [false, null];
      if (status) this.#onFrame(status);
      else this.draw();
    }, QUIET_AFTER_A_DROP);
  }

  #onDisconnect() {
    if (this.connection === "online") this.#keepQuiet();
    this.connection = "reconnecting";
    this.draw();
    if (!this.position)
      showMessage(t("room-reconnecting"), this.serverProblem || t("room-not-reached-yet"));
    // A browser is not told why a socket was refused, so ask whether the table is still there.
    fetchSummary(this.id).then(
      () => {
        this.serverProblem = "";
      },
      (error) => {
        this.serverProblem =
          error instanceof ApiError && error.code === "unavailable" ? error.message : "";
        if (!isUnknownTable(error)) return;
        this.close();
        // The store may have gone back to before this table, and the last one's page can prove it.
        const earlier = this.position?.opened.continues;
        if (earlier) location.replace(siteUrl(`t/${earlier}${this.ticket ? "" : "#watch"}`));
        else showMessage(t("room-no-table"), t("room-no-table-reason"));
      },
    );
  }
}
