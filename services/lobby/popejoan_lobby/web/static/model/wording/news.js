// The line under the run that says what has just happened, and why. Each must fit a phone's width.

/** @import { News } from "../news.js" */

import { shortName } from "../short-names.js";
import { t } from "./catalogue.js";
import { about } from "./common.js";
import { cardSymbol, formatList, potName, suitName } from "./format.js";

/** @param {Seating} seating @param {News} news */
export function describeNews(seating, news) {
  const seat = "seat" in news ? news.seat : 0;
  const counters = "counters" in news ? news.counters : 0;
  const win = { ...about(seating, seat, shortName(seating, seat)), counters };
  const pot = "pot" in news ? potName(news.pot) : "";
  const cards = "cards" in news ? news.cards.map(cardSymbol).join(" ") : "";
  switch (news.kind) {
    case "dressing":
      return news.shared ? t("news-all-dress", { counters }) : t("news-dresses", win);
    case "turn_up":
      return t("news-turn-up", { card: cardSymbol(news.card), suit: suitName(news.card) });
    case "turned_pot":
      return t("news-turns-up-pot", { ...win, pot, cards });
    case "pot":
    case "pair":
      return t("news-takes-with", { ...win, pot, cards });
    case "first_out":
      return t("news-takes", { ...win, pots: pot, count: 1 });
    case "pots": {
      const pots = formatList(news.pots.map(potName));
      return t("news-takes", { ...win, pots, count: news.pots.length });
    }
    case "empty_pot":
      return t("news-empty-pot", { pot, cards });
    case "split_pair":
      return t("news-split-pair", { pot, cards });
    case "stop": {
      const [reason, card] = [news.reason, cardSymbol(news.card)];
      if (!news.wanted) return t("news-stop-top", { card });
      return t("news-stop", { reason, card, next: cardSymbol(news.wanted) });
    }
    case "out":
      return t("news-out", win);
  }
}
