// A review, as its lines arrive.

/** @import { FirstReviewLine, Lead, ReviewLine, SeatReport } from "../api-types.js" */

import { netGain, sum } from "../scores.js";
import { Timeline } from "../timeline.js";

export class Review {
  /** @type {ReviewLine["status"] | "unreachable"} */
  status = "thinking";
  /** The numbers of the hands reviewed so far. @type {number[]} */
  hands = [];
  /** @type {SeatReport[]} */
  seats = [];
  /** @type {Lead[]} */
  leads = [];
  /** The leads of stand-ins and of a seat's earlier holders. @type {Lead[]} */
  byOthers = [];
  #timeline;

  /**
   * @param {FirstReviewLine} line
   * @param {Lobby} lobby
   * @param {number | null} reader  The seat that this browser played, if any.
   */
  constructor(line, lobby, reader) {
    this.#timeline = new Timeline(line.events, lobby);
    const { game, opened, players, winners } = this.#timeline.finalPosition;
    /** A room's report is for reading out, so it calls nobody "you". @type {Seating} */
    this.seating = { game, opened, players, seat: opened.kind === "computer" ? reader : null };
    this.reader = reader;
    this.lobby = lobby;
    this.wanted = line.wanted;
    this.firstHand = line.first_hand;
    this.lastHand = line.last_hand;
    this.matchIsOver = winners.length > 0;
    this.add(line);
  }

  /** @param {ReviewLine} line */
  add({ status, hands, seats, leads, by_others }) {
    Object.assign(this, { status, hands, seats });
    this.leads.push(...leads);
    this.byOthers.push(...by_others);
  }

  /** Those of the hands reviewed so far. */
  get settlements() {
    return this.hands.flatMap((hand) => this.#timeline.finalPosition.settlementOf(hand) ?? []);
  }

  /** What each seat paid to dress the board in those hands. */
  get dressing() {
    return this.seats.map(({ seat }) =>
      sum(this.settlements.map((each) => each.dressed.paid[seat])),
    );
  }

  /** What each seat gained in those hands, whoever played it. */
  get gains() {
    return this.seats.map(({ seat }) => sum(this.settlements.map((each) => netGain(each, seat))));
  }

  /** A seat's worst mistakes, the worst first. @param {number} seat */
  costliest(seat) {
    return this.seats[seat].costliest.flatMap((n) => this.lead(n) ?? []);
  }

  /** @param {number | undefined} n */
  lead(n) {
    return this.leads.find((lead) => lead.n === n);
  }

  /** The table just before a lead, with only the cards that its seat could see. @param {Lead} lead */
  before({ n, seat }) {
    this.#timeline.seekMoment({ n: n - 1, seat });
    const { position, history } = this.#timeline;
    return { position, history };
  }
}

/** How much less an option is worth than the best. @param {Lead} lead @param {string} card */
export function costOf(lead, card) {
  // Worths are rounded, so their difference may not be the figure that the report gives.
  if (card === lead.card) return lead.gave_away;
  return lead.options[0].worth - (lead.options.find((each) => each.card === card)?.worth ?? 0);
}
