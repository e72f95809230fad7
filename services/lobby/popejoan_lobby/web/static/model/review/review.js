// A review, as its lines arrive.

/** @import { FirstReviewLine, Lead, ReviewLine, SeatReport } from "../api-types.js" */

import { Timeline } from "../timeline.js";

export class Review {
  /** @type {ReviewLine["status"]} */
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

  /** @param {FirstReviewLine} line @param {Lobby} lobby */
  constructor(line, lobby) {
    this.#timeline = new Timeline(line.events, lobby);
    const { game, opened, players, winners } = this.#timeline.finalPosition;
    /** A room's report is for reading out, so it calls nobody "you". @type {Seating} */
    this.seating = { game, opened, players, seat: opened.kind === "computer" ? 0 : null };
    this.site = lobby.site;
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
export function costOf({ options }, card) {
  return options[0].worth - (options.find((option) => option.card === card)?.worth ?? 0);
}
