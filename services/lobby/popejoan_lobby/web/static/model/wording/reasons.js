// Why one lead is better than another, for hints and reviews.

/** @import { HintFrame, Reason } from "../api-types.js" */

import { capitalised, cardSymbol, counted, LOCALE } from "./format.js";

/** @param {number} chance */
const percent = (chance) => chance.toLocaleString(LOCALE, { style: "percent" });

/** "2.5 counters", for an average or an estimate. @param {number} figure */
export const aboutCounters = (figure) => counted(Number(figure.toFixed(1)), "counter");

/** @param {HintFrame} hint */
export const advice = ({ card, reason }) =>
  `The expert would lead the ${cardSymbol(card)}. ${reason ? explain(reason) : ""}`;

/** The text follows a sentence that ends with the better lead. @param {Reason} reason */
export function explain(reason) {
  const than = cardSymbol(reason.than);
  switch (reason.kind) {
    case "close":
      return `It is a close call between that and the ${than}.`;
    case "pot":
      return `That lead wins the ${capitalised(reason.pot)} pot (${aboutCounters(reason.counters)}) ${percent(reason.chance)} of the time, against ${percent(reason.otherwise)} for the ${than}.`;
    case "keeps_lead":
      return `That keeps the lead ${percent(reason.chance)} of the time, most often by a stop at the ${cardSymbol(reason.stop)}, against ${percent(reason.otherwise)} for the ${than}.`;
    case "goes_out":
      return `That lead goes out first ${percent(reason.chance)} of the time, against ${percent(reason.otherwise)} for the ${than}.`;
    case "pays_less":
      return `That lead pays ${aboutCounters(reason.counters)} on average for cards left in hand, against ${reason.otherwise} for the ${than}.`;
    case "collects_more":
      return `That lead collects ${aboutCounters(reason.counters)} on average for the others’ cards, against ${reason.otherwise} for the ${than}.`;
    default:
      return ""; // This page is too old to know that kind of reason.
  }
}
