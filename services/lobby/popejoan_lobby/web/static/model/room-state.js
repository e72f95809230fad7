// The fold of a table's events about people: what they have asked and said, and how keys were lost.
// The server says who holds each seat, in its `seats` frame.

/**
 * @typedef {object} Occupant  One person's time in a seat.
 * @property {string} name
 * @property {string[]} names  All that they have had, so that a new name does not end a mute.
 *
 * @typedef {"left" | "removed" | "expelled" | "relinked" | "reclaimed"} Loss  How a key lost its seat.
 */

export class RoomState {
  /** Seats that have asked for the next hand. @type {Set<number>} */
  ready = new Set();
  /** The choice of each seat that has ever made one. @type {Map<number, boolean>} */
  autoplay = new Map();
  /** @type {Map<number, Occupant>} */
  occupants = new Map();
  /** @type {{n: number, seat: number, how: Loss}[]} */
  losses = [];
  /** @type {{speaker: Occupant, text: string, id?: string}[]} */
  chat = [];
  /** Later watchers are not told its table. @type {{by: number, table?: string} | null} */
  rematch = null;
  /** The table at which the match goes on, after a restore. @type {string | null} */
  carriedOn = null;
  auto = true;
  expired = false;
  /** The forced cards that quick play laid down with the last move. */
  forcedRun = 0;
  #isQuickPlay = false;
  #lastMove = 0;
  /** @type {Map<number, number>} */
  #arrivals = new Map();

  /**
   * When the wait for this seat's card began, or with no seat the wait for a deal.
   * @param {number} [seat]
   */
  waitingSince(seat = -1) {
    return Math.max(this.#lastMove, this.#arrivals.get(seat) ?? 0);
  }

  /** @param {TableEvent} event */
  apply(event) {
    switch (event.type) {
      case "opened":
        this.#isQuickPlay = event.forced === "automatic";
        this.#lastMove = event.at;
        break;
      case "dealt":
      case "played": {
        // Forced cards are committed with the move before them, and so have its time.
        const forced = this.#isQuickPlay && event.type === "played" && event.at === this.#lastMove;
        this.forcedRun = forced ? this.forcedRun + 1 : 0;
        this.#lastMove = event.at;
        this.ready.clear();
        break;
      }
      case "ready":
        this.ready.add(event.seat);
        break;
      case "auto_switched":
        this.auto = event.on;
        break;
      case "autoplay_switched":
        this.autoplay.set(event.seat, event.on);
        break;
      case "said": {
        const speaker = this.occupants.get(event.seat ?? -1);
        const { text, id } = event;
        if (speaker && text) this.chat.push({ speaker, text, id: id ?? undefined });
        break;
      }
      case "said_earlier": {
        const { name, text } = event;
        if (name && text) this.chat.push({ speaker: { name, names: [name] }, text });
        break;
      }
      case "seated":
      case "player_changed":
        this.#occupy(event);
        break;
      case "reseated":
      case "took_back":
        this.#arrivals.set(event.seat, event.at);
        break;
      case "reclaimed":
        this.#lose(event, "reclaimed");
        this.autoplay.delete(event.seat);
        this.#arrivals.set(event.seat, event.at);
        break;
      case "vacated":
        this.#lose(event, event.by === event.seat ? "left" : "removed");
        this.#vacate(event.seat);
        break;
      case "removed":
        this.#lose(event, event.by === null ? "expelled" : "removed");
        break;
      case "relinked":
      case "member_relinked":
        this.#lose(event, "relinked");
        break;
      case "rematched":
        this.rematch = { by: event.by, table: event.table };
        break;
      case "carried_on":
        this.carriedOn = event.table;
        break;
      case "expired":
        this.expired = true;
    }
  }

  /** @param {{seat: number, name: string, computer: string | null}} event */
  #occupy({ seat, name, computer }) {
    if (computer) return this.#vacate(seat);
    const occupant = this.occupants.get(seat) ?? { name, names: [] };
    occupant.name = name;
    occupant.names.push(name);
    this.occupants.set(seat, occupant);
  }

  /** @param {number} seat */
  #vacate(seat) {
    this.occupants.delete(seat);
    this.autoplay.delete(seat);
  }

  /** @param {{n: number, seat: number}} event @param {Loss} how */
  #lose({ n, seat }, how) {
    this.losses.push({ n, seat, how });
  }
}
