// Why one lead is better than another, for hints and reviews.

/** @import { HintFrame, Reason } from "../api-types.js" */

import { foresee } from "../foresight.js";
import { LOCALE, t } from "./catalogue.js";
import { cardSymbol, formatList, potName, rounded } from "./format.js";

/** @param {{chance: number, otherwise: number}} reason */
function chances({ chance, otherwise }) {
  const percent = new Intl.NumberFormat(LOCALE, { style: "percent" });
  return { chance: percent.format(chance), otherwise: percent.format(otherwise) };
}

/** @param {Position} position @param {HintFrame} hint */
export function advice(position, { card, reason }) {
  const why = reason ? explain(reason) : "";
  return `${t("reason-advice", { card: cardSymbol(card) })} ${whatItDoes(position, card)} ${why}`;
}

/**
 * @param {Position} position  The viewer is to lead.
 * @param {Card} card  It is not `named` if the sentence before has named it.
 */
export function whatItDoes(position, card, { named = false } = {}) {
  const { sure, later, pots, goesOut, keepsLead } = foresee(position, card);
  const lead = { named, card: cardSymbol(card) };
  /** @param {string} pot */
  const prize = (pot) => `${potName(pot)}\u00a0(+${position.pots[pot]})`;
  const effects = [
    sure.length > 1 && t("reason-effect-plays", { card: cardSymbol(sure[sure.length - 1]) }),
    pots.length > 0 &&
      t("reason-effect-takes", { pots: formatList(pots.map(prize)), count: pots.length }),
    goesOut && t("reason-effect-goes-out"),
    keepsLead && t("reason-effect-keeps-lead"),
  ].filter((each) => each !== false);
  if (effects.length) return t("reason-effects", { ...lead, effects: formatList(effects) });
  if (!later.length) return t("reason-sheds-one", lead);
  const paying = later.find((each) => position.pots[position.potOf(each) ?? ""]);
  if (!paying) return t("reason-runs-on", { ...lead, cards: formatList(later.map(cardSymbol)) });
  const pot = prize(position.potOf(paying) ?? "");
  return t("reason-runs-on-to-pot", { ...lead, paying: cardSymbol(paying), pot });
}

/** The text follows a sentence that ends with the better lead. @param {Reason} reason */
export function explain(reason) {
  const than = cardSymbol(reason.than);
  switch (reason.kind) {
    case "close":
      return t("reason-close", { than });
    case "pot": {
      const [pot, counters] = [potName(reason.pot), rounded(reason.counters)];
      return t("reason-pot", { ...chances(reason), pot, counters, than });
    }
    case "keeps_lead":
      return t("reason-keeps-lead", { ...chances(reason), stop: cardSymbol(reason.stop), than });
    case "goes_out":
      return t("reason-goes-out", { ...chances(reason), than });
    case "pays_less":
    case "collects_more": {
      const id = reason.kind === "pays_less" ? "reason-pays-less" : "reason-collects-more";
      return t(id, { counters: rounded(reason.counters), otherwise: reason.otherwise, than });
    }
    default:
      return ""; // This page is too old to know that kind of reason.
  }
}
