// What the page says of its own check of the shuffle.

/** @import { Basis, Mismatch } from "../fairness.js" */

import { t } from "./catalogue.js";
import { about } from "./common.js";
import { cardSymbol, formatList } from "./format.js";

/** @param {Basis} basis */
export function withoutOwnNonce(basis) {
  if (basis === "takenOver") return t("fairness-taken-over");
  return basis === "elsewhere" ? t("fairness-elsewhere") : undefined;
}

/** @param {Basis} basis @param {number} hands  How many hands have been checked. */
export function proved(basis, hands) {
  if (hands) return t("fairness-proved", { basis, hands });
  return t("fairness-will-check", { own: basis === "own" });
}

/** @param {Seating} seating @param {Mismatch} mismatch */
export const alarm = (seating, mismatch) => `${t("fairness-alarm")} ${cause(seating, mismatch)}`;

/** A forged log can hold anything in place of a card. @param {(Card | null)[]} cards */
function listed(cards) {
  const named = cards.map((card) =>
    /^[A2-9TJQK][CDHS]$/.test(`${card}`) ? cardSymbol(`${card}`) : "?",
  );
  return formatList(named) || t("fairness-nothing");
}

/** @param {Seating} seating @param {Mismatch} mismatch */
function cause(seating, mismatch) {
  const hand = "hand" in mismatch ? `${mismatch.hand}` : "";
  switch (mismatch.kind) {
    case "sitting":
      return t("fairness-wrong-sitting");
    case "nonces":
      return t("fairness-wrong-nonces");
    case "secret":
      return t("fairness-wrong-secret", { hand });
    case "dealer":
      return t("fairness-wrong-dealer", { hand });
    case "earlier":
      return t("fairness-wrong-earlier", { hand });
    case "turnUp":
      return t("fairness-wrong-turn-up", { hand, card: listed([mismatch.due]) });
    case "played": {
      const card = listed([mismatch.card]);
      return t("fairness-wrong-play", { ...about(seating, mismatch.seat), hand, card });
    }
    case "cards": {
      const cards = { hand, extra: listed(mismatch.extra), missing: listed(mismatch.missing) };
      if (mismatch.seat === null) return t("fairness-wrong-spare", cards);
      return t("fairness-wrong-cards", { ...about(seating, mismatch.seat), ...cards });
    }
  }
}
