// Trying a lead again: the table as that seat saw it, and the answer only once a card is chosen.

/** @import { Lead } from "../../model/api-types.js" */
/** @import { Visit } from "./main.js" */

import { drawFelt, drawHistory, scrollCardsIntoView } from "../../felt/felt.js";
import { drawHand, heldCard } from "../../felt/hand.js";
import { withCards, withCardsAndNames } from "../../felt/text.js";
import { $, button, draw, h, markNames, screenReaderText } from "../../lib/dom.js";
import { toast } from "../../lib/toast.js";
import { reviewFragment } from "../../model/links.js";
import { costOf } from "../../model/review/review.js";
import { t } from "../../model/wording/catalogue.js";
import { about } from "../../model/wording/common.js";
import { cardSymbol, oneDecimal, rounded } from "../../model/wording/format.js";
import { describeNews } from "../../model/wording/news.js";
import * as wording from "../../model/wording/review.js";

/** @type {{n: number, card?: Card, isAnswered: boolean} | undefined} */
let attempt;

// Coming back to a lead starts it afresh.
addEventListener("hashchange", () => {
  attempt = undefined;
});

/** @param {Visit} visit @param {Lead} lead */
export function drawLeadToTry(visit, lead) {
  const isNew = attempt?.n !== lead.n;
  if (!attempt || isNew) attempt = { n: lead.n, isAnswered: false };
  const { card: chosen, isAnswered } = attempt;
  const { position, history } = visit.review.before(lead);

  /** @param {Card} [card] */
  const answer = (card) => {
    attempt = { n: lead.n, card, isAnswered: true };
    visit.tried.add(lead.n);
    drawLeadToTry(visit, lead);
    $("prompt-actions").querySelector("a")?.focus({ preventScroll: true });
  };

  drawFelt(position, lead.seat);
  drawHistory(history, position);
  const news = history.news.at(-1);
  draw($("last-news"), news && withCardsAndNames(describeNews(position, news), position));
  drawHand(position, lead.seat, (card) => cardButton(position, lead, card, answer));
  const seating = { ...visit.review.seating, seat: visit.review.reader };
  $("prompt").hidden = isAnswered;
  draw($("prompt"), markNames(t("review-your-lead", about(seating, lead.seat)), seating.players));
  const sentences = [
    wording.answer(position, lead, chosen ?? lead.card),
    chosen === lead.card ? "" : t("review-led-at-table", { card: cardSymbol(lead.card) }),
  ];
  draw(
    $("hint-result"),
    isAnswered && [
      chosen && h("p.judgement", {}, withCards(wording.judgement(lead, chosen))),
      h("p", {}, withCards(sentences.join(" "))),
    ],
  );
  draw(
    $("prompt-actions"),
    isAnswered ? waysOn(visit, lead) : button(t("review-show-me"), () => answer()),
  );
  if (!isNew) return;
  $("prompt").focus({ preventScroll: true });
  scrollCardsIntoView();
}

/**
 * @param {Position} position
 * @param {Lead} lead
 * @param {Card} card
 * @param {(card: Card) => void} answer
 */
function cardButton(position, lead, card, answer) {
  const option = lead.options.find((each) => each.card === card);
  const isAnswered = attempt?.isAnswered;
  const face = [
    ...heldCard(position, card, Boolean(option) && !isAnswered),
    ...(option && isAnswered ? worthTag(lead, card, option.mistake) : []),
  ];
  return button(
    face,
    () => (option ? answer(card) : toast(t("review-not-a-lead", { card: cardSymbol(card) }))),
    {
      "data-key": `${lead.n} ${card}`,
      "data-playable": Boolean(option),
      "data-chosen": card === attempt?.card,
      // The others are read out, but Tab goes straight to the choices.
      tabindex: option ? 0 : -1,
    },
  );
}

/** @param {Lead} lead @param {Card} card @param {boolean} isMistake */
function worthTag(lead, card, isMistake) {
  const cost = costOf(lead, card);
  const best = card === lead.best;
  const [shown, spoken] = isMistake
    ? [oneDecimal(-cost), t("review-costs", { counters: rounded(cost) })]
    : [t(best ? "review-best" : "review-close"), t("review-good-spoken", { best })];
  const attributes = { "aria-hidden": "true", "data-best": best };
  return [h("span.worth", attributes, shown), screenReaderText(`, ${spoken}`)];
}

/** @param {Visit} visit @param {Lead} lead */
function waysOn({ review, link, tried }, lead) {
  const next = review.costliest(lead.seat).find(({ n }) => !tried.has(n));
  const to = (/** @type {number | undefined} */ n) => ({
    href: reviewFragment({ ...link, lead: n }),
  });
  return [
    next && h("a.button.primary", to(next.n), t("review-next-lead")),
    h(next ? "a.button" : "a.button.primary", to(undefined), t("review-back-to-review")),
  ];
}
