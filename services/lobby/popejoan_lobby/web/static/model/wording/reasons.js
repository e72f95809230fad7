// Why one lead is better than another, for hints and reviews.

/** @import { HintFrame, Reason } from "../api-types.js" */

import { foresee } from "../foresight.js";
import { capitalised, cardSymbol, counted, formatList, LOCALE } from "./format.js";

/** @param {number} chance */
const percent = (chance) => chance.toLocaleString(LOCALE, { style: "percent" });

/** "2.5 counters", for an average or an estimate. @param {number} figure */
export const aboutCounters = (figure) => counted(Number(figure.toFixed(1)), "counter");

/** @param {Position} position @param {HintFrame} hint */
export function advice(position, { card, reason }) {
  const why = reason ? explain(reason) : "";
  return `The expert would lead the ${cardSymbol(card)}. ${whatItDoes(position, card)} ${why}`;
}

/** @param {Position} position  The viewer is to lead. @param {Card} card */
export function whatItDoes(position, card, it = "It") {
  const { sure, later, pots, goesOut, keepsLead } = foresee(position, card);
  /** @param {string} pot */
  const prize = (pot) => `${capitalised(pot)}\u00a0(+${position.pots[pot]})`;
  const effects = [
    sure.length > 1 && `plays your cards up to the ${cardSymbol(sure[sure.length - 1])}`,
    pots.length > 0 && `takes ${formatList(pots.map(prize))}`,
    goesOut && "goes out",
    keepsLead && "keeps the lead",
  ].filter((each) => each !== false);
  if (effects.length) return `${it} ${formatList(effects)}.`;
  if (!later.length) return `${it} sheds one card, and cannot run on to another of yours.`;
  const paying = later.find((each) => position.pots[position.potOf(each) ?? ""]);
  if (!paying) return `${it} may run on to your ${formatList(later.map(cardSymbol))}.`;
  return `${it} may run on to your ${cardSymbol(paying)}, which would take ${prize(position.potOf(paying) ?? "")}.`;
}

/** The text follows a sentence that ends with the better lead. @param {Reason} reason */
export function explain(reason) {
  const than = cardSymbol(reason.than);
  switch (reason.kind) {
    case "close":
      return `The ${than} is about as good.`;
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
