// Who stands out in a review. An honour that nobody has earned is left out, and a tie is shared.

/** @import { Review } from "./review.js" */
/** @import { Lead, SeatReport } from "../api-types.js" */

import { costOf } from "./review.js";

/**
 * @typedef {{kind: "sharpest" | "luckiest" | "unluckiest" | "dealer", seats: SeatReport[]}
 *   | {kind: "best_lead" | "worst_lead", seats: SeatReport[], lead: Lead, counters: number}} Honour
 */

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

/** @param {Pick<Review, "seats">} review */
export function standouts({ seats: all }) {
  const seats = all.filter(({ hands }) => hands > 0);
  return {
    ahead: highest(seats, ({ result }) => result - Math.min(...seats.map((each) => each.result))),
    sharpest: highest(seats, ({ choices }) => choices),
    luckiest: highest(seats, ({ luck }) => luck),
  };
}

/** @param {Pick<Review, "seats" | "leads" | "hands">} review @returns {Honour[]} */
export function honours({ seats, leads, hands }) {
  const { sharpest, luckiest } = standouts({ seats });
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
    { kind: "dealer", seats: hands.length > 1 ? highest(seats, ({ dealing }) => -dealing) : [] },
  ];
  // An honour that most of the table would share is left out.
  return all.filter((each) => each.seats.length > 0 && each.seats.length <= seats.length / 2);
}

/** What a lead gained over the next best, if it was the only good one. @param {Lead} lead */
function marginOf(lead) {
  const runnerUp = lead.options[1];
  return lead.card === lead.best && runnerUp.mistake ? costOf(lead, runnerUp.card) : 0;
}
