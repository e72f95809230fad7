// What the table page knows, from the frames that it has received.

/** @import { Frame, HintFrame, SeatsFrame, Turn, Waits } from "./api-types.js" */

import { ShuffleCheck } from "./fairness.js";
import { HandHistory } from "./history.js";
import { Position } from "./position.js";
import { RoomState } from "./room-state.js";

export class TableState {
  /** The viewer's seat, or null for a watcher. @type {number | null} */
  seat = null;
  /** @type {Position | null} */
  position = null;
  room = new RoomState();
  history = new HandHistory();
  /** @type {ShuffleCheck | null} */
  shuffle = null;
  isRematch = false;
  inClub = false;
  /** Its number in its club's round. @type {number | null} */
  number = null;
  /** @type {Waits} */
  waits = { deal: 0, autoplay: 0, stand_in: 0, forced_card: 0, fill: 0, absent: 0 };
  /** How a room's seats are held, and what the viewer may do. @type {Omit<SeatsFrame, "type">} */
  held = { host: null, seats: [], may: [], links: {} };
  /** @type {number[]} */
  connected = [];
  /** By seat: since when it has had no socket open. @type {(number | null)[]} */
  leftAt = [];
  waitingForComputer = false;
  /**
   * The last command that is resent after a rejoin.
   * @type {{type: string} & Record<string, unknown> | null}
   */
  pendingCommand = null;
  /** @type {TableEvent | undefined} */
  lastReceived;

  /** @type {Turn | null} */
  #turn = null;
  /** @type {HintFrame | undefined} */
  #hint;
  /** How many events have been received and not yet applied. */
  #unapplied = 0;
  #clockOffset = 0;
  #clock;

  /** @param {Lobby} lobby @param {() => number} clock  Milliseconds that only ever go forward. */
  constructor(lobby, clock) {
    this.#clock = clock;
    this.lobby = lobby;
  }

  /** The turn, once every event before it has been applied. */
  get turn() {
    return this.#unapplied ? null : this.#turn;
  }

  /** The hint for this turn, if one was given. */
  get hint() {
    return this.#hint?.turn === this.turn?.id ? this.#hint : undefined;
  }

  /** The cards that the viewer may play now. */
  get playable() {
    const stoodIn = this.held.seats[this.seat ?? -1]?.stood_in;
    return (!stoodIn && this.turn?.playable) || [];
  }

  /** The card that has been chosen for this turn, until the server answers. */
  get sentCard() {
    const { pendingCommand: sent, turn } = this;
    return this.playable.find((card) => sent?.turn === turn?.id && sent?.card === card);
  }

  /** Whether the match has ended or the room has expired. */
  get isOver() {
    return this.room.expired || Boolean(this.position?.winners.length);
  }

  /** Whether its seats are kept for certain people: at a rematch, in a club or after a restore. */
  get followsAnother() {
    return this.isRematch || this.inClub || Boolean(this.position?.opened.continues);
  }

  /** Whether the viewer is the host, and not a borrower of the host's seat. */
  get isHost() {
    const { host, seats } = this.held;
    return host !== null && host === this.seat && !seats[host].lent;
  }

  /** Whether the server would accept this message now. @param {string} type @param {number} [seat] */
  may(type, seat) {
    return this.held.may.some((each) => each.type === type && each.seat === seat);
  }

  /** Whether a computer is playing a person's seat. @param {number} seat @param {number} hand */
  hasStandIn(seat, hand) {
    const held = this.held.seats[seat];
    if (!held || this.position?.players[seat]?.computer) return false;
    return held.stood_in || hand < (held.from_hand ?? Infinity);
  }

  /** The server's time, since a device's clock can be wrong, or be set while the page is open. */
  get now() {
    return this.#clock() + this.#clockOffset;
  }

  /**
   * Record a frame. The caller passes its events to `apply`, at its own pace.
   * @param {Frame} frame
   */
  receive(frame) {
    if ("now" in frame) this.#clockOffset = frame.now - this.#clock();
    switch (frame.type) {
      case "welcome":
        this.seat = frame.seat;
        this.waits = frame.waits;
        this.isRematch = frame.is_rematch;
        this.inClub = frame.in_club;
        this.number = frame.table_number;
        this.leftAt = []; // A server that has restarted counts absences afresh.
        break;
      case "events":
        this.lastReceived = frame.events.at(-1) ?? this.lastReceived;
        this.#unapplied += frame.events.length;
        this.#turn = frame.turn;
        break;
      case "status":
        this.connected = frame.connected;
        this.leftAt = frame.left_at;
        this.waitingForComputer = frame.waiting_for_computer;
        break;
      case "seats":
        this.held = frame;
        break;
      case "hint":
        this.#hint = frame;
    }
  }

  /** Fold in the next event received, and return its sentence, if any. @param {TableEvent} event */
  apply(event) {
    this.#unapplied -= 1;
    if (event.type === "opened") {
      this.position = new Position(event, this.lobby, this.seat);
      this.room = new RoomState();
      this.history = new HandHistory();
      this.shuffle = new ShuffleCheck(event, this.seat);
    }
    if (!this.position) return undefined;
    this.position.apply(event);
    this.room.apply(event);
    this.shuffle?.apply(event);
    // The game's own events do not say that a seat has been emptied.
    if (event.type === "vacated") this.position.players[event.seat] = null;
    return this.history.add(this.position, event);
  }

  /** Prepare to receive the log again from its first event. */
  restart() {
    this.pendingCommand = null;
    this.lastReceived = undefined;
    this.#unapplied = 0;
  }
}
