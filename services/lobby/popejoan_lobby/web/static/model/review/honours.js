// Who stands out in a review. An honour that nobody has earned is left out, and a tie is shared.

/** @import { Review } from "./review.js" */
/** @import { Lead, SeatReport } from "../api-types.js" */

import { sum } from "../scores.js";
import { costOf } from "./review.js";

/**
 * @typedef {{kind: "sharpest" | "luckiest" | "unluckiest", seats: SeatReport[]}
 *   | {kind: "dealer", seats: SeatReport[], paid: number, share: number}
 *   | {kind: "best_lead" | "worst_lead", seats: SeatReport[], lead: Lead, counters: number}} Honour
 */

/** With fewer choices than this, one slip or one easy hand would decide who played best. */
export const FEWEST_LEADS = 5;

/**
 * The seats with the highest figure, if it is above 0.
 * @template T
 * @param {T[]} all
 * @param {(each: T) => number} figure
 */
function highest(all, figure) {
  const most = Math.max(...all.map(figure));
  return most > 0 ? all.filter((each) => figure(each) === most) : [];
}

/**
 * The player who gave away least for each lead, if there are enough leads to tell. Over their own
 * leads, they must be a counter ahead of every rival.
 * @param {SeatReport[]} seats
 */
function sharpestOf(seats) {
  const rivals = seats.filter(({ leads }) => leads > 0);
  return highest(rivals, ({ choices }) => choices).filter((own) => {
    /** @param {SeatReport} other */
    const isBehind = (other) => (other.gave_away / other.leads) * own.leads >= own.gave_away + 1;
    const hasEvidence = own.leads >= FEWEST_LEADS && own.found_best > 0;
    return hasEvidence && rivals.every((other) => other === own || isBehind(other));
  });
}

/** @param {Review} review */
export function standouts({ seats, gains, hands }) {
  const top = highest(seats, ({ seat }) => gains[seat] - Math.min(...gains));
  return {
    // A seat that several have played is no one player's to win.
    ahead: top.every((each) => each.hands === hands.length) ? top : [],
    sharpest: sharpestOf(seats),
    luckiest: highest(seats, ({ luck }) => luck),
  };
}

/** @param {Review} review @returns {Honour[]} */
export function honours(review) {
  const { seats, leads, hands, dressing } = review;
  const { sharpest, luckiest } = standouts(review);
  const [paid, share] = [Math.max(...dressing), sum(dressing) / seats.length];
  const dealers = seats.filter(
    (each) => dressing[each.seat] === paid && each.hands === hands.length,
  );
  /** @param {"best_lead" | "worst_lead"} kind @param {(lead: Lead) => number} figure */
  const forLead = (kind, figure) =>
    highest(leads, figure)
      .slice(0, 1)
      .map((lead) => ({ kind, seats: [seats[lead.seat]], lead, counters: figure(lead) }));
  /** @type {Honour[]} */
  const all = [
    { kind: "sharpest", seats: sharpest },
    { kind: "luckiest", seats: luckiest },
    { kind: "unluckiest", seats: highest(seats, ({ luck }) => -luck) },
    ...forLead("best_lead", marginOf),
    ...forLead("worst_lead", (lead) => (lead.mistake ? lead.gave_away : 0)),
    { kind: "dealer", seats: hands.length > 1 && paid > share ? dealers : [], paid, share },
  ];
  // An honour that most of the table would share is left out.
  return all.filter((each) => each.seats.length > 0 && each.seats.length <= seats.length / 2);
}

/** What a lead gained over the next best, if it was the only good one. @param {Lead} lead */
function marginOf(lead) {
  const runnerUp = lead.options[1];
  return lead.card === lead.best && runnerUp.mistake ? costOf(lead, runnerUp.card) : 0;
}
