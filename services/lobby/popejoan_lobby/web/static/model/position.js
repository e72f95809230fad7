// The cards, pots and scores after some events: a fold that records them and checks nothing.

/** @import { Claimed, Dressed, Game, HandEnded, Opened, Player, Pots } from "./api-types.js" */

/**
 * @typedef {Pick<Position, "game" | "opened" | "players" | "seat">} Seating  Who sits where.
 *
 * @typedef {object} Settlement
 * @property {Seating} seating  Who sat where in that hand.
 * @property {Dressed} dressed
 * @property {Claimed[]} claims
 * @property {number[]} left  The number of cards that each seat was left with.
 * @property {HandEnded} ended
 */

/**
 * The cards that win each pot in a hand with this turn-up.
 * @param {Game} game
 * @param {Card | null} turnUp
 * @returns {[string, Card[]][]}
 */
export function payCards(game, turnUp) {
  return Object.entries(game.pots).map(([pot, cards]) => [
    pot,
    cards.map((card) => card.replace("*", turnUp?.[1] ?? "*")),
  ]);
}

export class Position {
  /** @type {Dressed | null} */
  dressed = null;
  /** @type {Card | null} */
  turnUp = null;
  /** The seat that was dealt the turn-up. @type {number | null} */
  holder = null;
  /** Whether a computer is standing in for the viewer. */
  isStoodIn = false;
  /** Each seat's cards, where they can be seen. @type {(Card[] | undefined)[]} */
  hands = [];
  /** Each seat's cards as they were dealt. @type {(Card[] | undefined)[]} */
  dealtHands = [];
  /** The cards out of play, if they can be seen. @type {Card[] | undefined} */
  spare;
  /** This hand's cards so far. @type {{seat: number, card: Card}[]} */
  plays = [];
  /** @type {{seat: number, card: Card}[]} */
  run = [];
  /** Why the run stopped, if it has. @type {string | null} */
  stop = null;
  /** @type {Claimed[]} */
  claims = [];
  /** @type {Settlement[]} */
  settlements = [];
  /** @type {number[]} */
  winners = [];

  /**
   * @param {Opened} opened
   * @param {Pick<Lobby, "games" | "starting_score">} lobby
   * @param {number | null} seat  The viewer's seat, or null for a watcher.
   */
  constructor(opened, lobby, seat) {
    this.opened = opened;
    this.game = lobby.games[opened.game];
    this.startingScore = lobby.starting_score;
    this.seat = seat;
    this.seats = Array.from({ length: opened.seats }, (_, index) => index);
    /** @type {(Player | null)[]} */
    this.players = this.seats.map(() => null);
    /** Who was dealt this hand. A latecomer is not among them. */
    this.dealtTo = [...this.players];
    /** The position before this log's first hand. A restored room does not start from nothing. */
    this.start = opened.start ?? {
      hand: 0,
      scores: this.seats.map(() => this.startingScore),
      pots: {},
    };
    this.scores = [...this.start.scores];
    /** @type {Pots} */
    this.pots = { ...this.start.pots };
    this.counts = this.seats.map(() => 0);
  }

  get hand() {
    return this.dressed?.hand ?? 0;
  }

  get handIsOver() {
    return this.settlements.at(-1)?.ended.hand === this.hand;
  }

  get isQuickPlay() {
    return this.opened.forced === "automatic";
  }

  /** @param {number} hand */
  settlementOf(hand) {
    return this.settlements.find(({ ended }) => ended.hand === hand);
  }

  /** In Hoyle's game any card may be led, and a pair's cards may be played in either order. */
  get isHoyles() {
    return this.opened.game === "pope-joan-hoyle";
  }

  /** The next card up in the suit, if there is one. @param {Card | undefined} card */
  above(card) {
    const rank = card && this.game.ranks[this.game.ranks.indexOf(card[0]) + 1];
    return rank ? rank + card[1] : null;
  }

  /** The card that would carry the run on. */
  get wanted() {
    return this.above(this.run.at(-1)?.card);
  }

  get isLead() {
    return this.stop !== null || this.run.length === 0;
  }

  /** This hand's seed, at a computer table. */
  get seed() {
    const { seed } = this.opened;
    return seed === undefined ? undefined : seed + this.hand - 1;
  }

  /** @param {Card} card */
  wasPlayed(card) {
    return this.plays.some((play) => play.card === card);
  }

  /** The pot that a card wins by itself, even if it is empty. @param {Card} card */
  potOf(card) {
    const pots = payCards(this.game, this.turnUp);
    return pots.find(([, cards]) => cards.length === 1 && cards[0] === card)?.[0];
  }

  /** @param {TableEvent} event */
  apply(event) {
    switch (event.type) {
      case "seated":
        this.players[event.seat] = event;
        break;
      case "player_changed":
        // The hands that were dealt to a computer in the viewer's seat were not the viewer's.
        if (event.seat === this.seat && this.players[event.seat]?.computer) {
          for (const { seating } of this.settlements) seating.seat = null;
        }
        this.players[event.seat] = event;
        break;
      case "stood_in":
      case "took_back":
      case "reseated":
      case "reclaimed":
        if (event.seat === this.seat) this.isStoodIn = event.type === "stood_in";
        break;
      case "dressed":
        this.dressed = event;
        this.dealtTo = [...this.players];
        this.pots = { ...event.pots };
        this.scores = this.scores.map((score, seat) => score - event.paid[seat]);
        this.counts = this.seats.map(() => 0);
        this.turnUp = this.holder = this.stop = null;
        this.spare = undefined;
        this.hands = [];
        this.dealtHands = [];
        this.plays = [];
        this.run = [];
        this.claims = [];
        break;
      case "dealt":
        this.turnUp = event.turn_up;
        this.holder = event.holder ?? null;
        this.counts = [...event.counts];
        this.hands = this.seats.map((seat) =>
          this.#sorted(seat === this.seat ? event.cards : event.hands?.[seat]),
        );
        this.dealtHands = [...this.hands];
        this.spare = this.#sorted(event.stock ?? event.spare);
        break;
      case "played":
        this.plays.push(event);
        this.run = [...(this.isLead ? [] : this.run), event];
        this.stop = null;
        this.counts[event.seat] -= 1;
        this.hands[event.seat] = this.hands[event.seat]?.filter((card) => card !== event.card);
        break;
      case "claimed":
        this.claims.push(event);
        this.pots[event.pot] = 0;
        this.scores[event.seat] += event.counters;
        break;
      case "stopped":
        this.stop = event.reason;
        break;
      case "hand_ended": {
        const { dressed, claims, counts, game, opened, dealtTo: players } = this;
        const isLate =
          players[this.seat ?? -1]?.computer && !this.players[this.seat ?? -1]?.computer;
        const seating = { game, opened, seat: isLate ? null : this.seat, players };
        if (dressed)
          this.settlements.push({ seating, dressed, claims, left: counts, ended: event });
        this.scores = [...event.scores];
        break;
      }
      case "match_ended":
        this.winners = event.winners;
    }
  }

  /**
   * Black and red suits alternate, so that neighbouring suits are easy to tell apart.
   * @param {Card[]} [cards]
   */
  #sorted(cards) {
    /** @param {Card} card */
    const place = (card) => "CDSH".indexOf(card[1]) * 13 + this.game.ranks.indexOf(card[0]);
    return cards && [...cards].sort((a, b) => place(a) - place(b));
  }
}
