// The wording of the review page.

/** @import { Lead, SeatReport } from "../api-types.js" */
/** @import { Honour } from "../review/honours.js" */
/** @import { Review } from "../review/review.js" */

import { FEWEST_LEADS, standouts } from "../review/honours.js";
import { costOf } from "../review/review.js";
import { sum } from "../scores.js";
import { t } from "./catalogue.js";
import { about, gameTitle, playerName } from "./common.js";
import { cardSymbol, formatList, formatNumber, formatSigned, rounded } from "./format.js";
import { explain, whatItDoes } from "./reasons.js";

/** From the top left, in reading order. */
export const corners = [
  t("review-corner-deserved-better"),
  t("review-corner-good-and-lucky"),
  t("review-corner-to-forget"),
  t("review-corner-helped-by-luck"),
];

// The heading

/** @param {Review} review */
export function overline({ seating, wanted, firstHand, matchIsOver }) {
  const title = seating.opened.title || gameTitle(seating.opened.game);
  const [first, last] = [wanted[0], wanted[wanted.length - 1]];
  if (first === last) return t("review-of-hand", { title, hand: first });
  return matchIsOver && first === firstHand
    ? t("review-of-match", { title, hands: wanted.length })
    : t("review-of-hands", { title, first, last });
}

/** @param {Review} review */
export function allHands({ seating, matchIsOver }) {
  if (seating.opened.kind === "computer") return t("review-latest-hands");
  return t(matchIsOver ? "review-whole-match" : "review-match-so-far");
}

/** The story in a sentence, or why it cannot be told yet. @param {Review} review */
export const verdict = (review) =>
  review.status === "done" ? story(review) : t("review-status", { status: review.status });

/** @param {Review} review */
function story(review) {
  const { seating, seats, hands } = review;
  const { ahead, sharpest, luckiest } = standouts(review);
  const [leader, best] = [ahead.length === 1 && ahead[0], sharpest[0]];
  // Scores from earlier hands may have put someone else ahead.
  const span = hands[0] === 1 ? "match" : hands.length === 1 ? "hand" : "hands";
  const top = { names: names(seating, ahead), span };
  if (!best) {
    const isThin = seats.every(({ leads }) => leads < FEWEST_LEADS);
    const play = t(isThin ? "review-too-few-leads" : "review-nobody-best");
    return ahead.length ? `${t("review-top", top)} ${play}` : play;
  }
  if (!ahead.length) return t("review-played-best", { names: names(seating, sharpest) });
  const other = best.seat === seating.seat ? t("status-you") : playerName(seating, best.seat);
  if (!leader) return t("review-shared-top-and-best", { ...top, best: other });
  const lucky = luckiest.includes(leader);
  if (leader === best) return t("review-top-and-best", { ...top, lucky });
  return t("review-top-but-not-best", { ...top, lucky, best: other });
}

/** The scores after the last hand reviewed, the highest first. @param {Review} review */
export function scores({ seating, settlements, matchIsOver, lastHand }) {
  const last = settlements.at(-1);
  if (!last) return "";
  const { hand, scores } = last.ended;
  const players = { ...last.seating, seat: seating.seat };
  const listed = [...scores.keys()]
    .sort((a, b) => scores[b] - scores[a])
    .map((seat) => `${playerName(players, seat)}\u00a0(${formatNumber(scores[seat])})`);
  const final = matchIsOver && hand === lastHand;
  return t("review-scores", { final, hand, scores: formatList(listed) });
}

/** Why the results do not add up to nothing. @param {Review} review */
export function onTheBoard({ gains }) {
  const left = -sum(gains);
  if (!left) return "";
  const [counters, each] = [Math.abs(left), rounded(Math.abs(left) / gains.length)];
  return t(left > 0 ? "review-left-on-board" : "review-won-from-board", { counters, each });
}

/** @param {Seating} seating @param {SeatReport[]} seats */
export function names(seating, seats) {
  return formatList(seats.map(({ seat }) => playerName(seating, seat)));
}

/** @param {Honour} honour */
export function citation(honour) {
  const [{ choices, luck }] = honour.seats;
  switch (honour.kind) {
    case "sharpest":
      return t("review-cite-sharpest", { counters: choices });
    case "luckiest":
      return t("review-cite-luckiest", { counters: luck });
    case "unluckiest":
      return t("review-cite-unluckiest", { counters: -luck });
    case "best_lead":
    case "worst_lead":
      return t(honour.kind === "best_lead" ? "review-cite-best-lead" : "review-cite-worst-lead", {
        card: cardSymbol(honour.lead.card),
        hand: honour.lead.hand,
        counters: rounded(honour.counters),
      });
    case "dealer":
      return t("review-cite-dealer", { counters: honour.paid, share: rounded(honour.share) });
  }
}

// Each player

/** What the chart shows of a player, for a screen reader. @param {Seating} seating @param {SeatReport} report */
export function place(seating, { seat, luck, choices }) {
  const figures = t("review-place", {
    name: playerName(seating, seat),
    luck: formatSigned(luck),
    choices: formatSigned(choices),
  });
  if (!luck || !choices) return figures;
  return `${figures} ${corners[(choices > 0 ? 0 : 2) + (luck > 0 ? 1 : 0)]}.`;
}

/** @param {SeatReport} report */
export function record({ leads, found_best: found, gave_away: lost }) {
  if (!leads) return t("review-no-choice");
  const counters = rounded(lost);
  if (found < leads) return t("review-mistakes", { mistakes: leads - found, leads, counters });
  const faultless = t("review-faultless", { leads });
  return lost >= 0.1 ? `${faultless} ${t("review-close-calls", { counters })}` : faultless;
}

// The costliest leads. `seating.seat` is the reader's own.

/** @param {Seating} seating @param {SeatReport} report @param {boolean} isComplete */
export function noMistakes(seating, { seat, leads }, isComplete) {
  if (!isComplete) return t("review-none-so-far");
  return leads ? t("review-none-costly", about(seating, seat)) : t("review-none-to-make");
}

/** @param {Seating} seating @param {Lead} lead */
export const mistake = (seating, { seat, card, gave_away: lost }) =>
  t("review-mistake", { ...about(seating, seat), card: cardSymbol(card), counters: rounded(lost) });

/**
 * The best lead, beside the card that was chosen: at the table, or on trying again.
 * @param {Position} position  Just before the lead.
 * @param {Lead} lead
 * @param {Card} card
 */
export function answer(position, lead, card) {
  const best = t("review-best-lead", { card: cardSymbol(lead.best) });
  const than = card === lead.best ? lead.reason.than : card;
  const option = lead.options.find((each) => each.card === than);
  // An older worker gives no reason for a card that was not led.
  const reason = than === lead.reason.than ? lead.reason : option?.reason;
  if (reason && reason.kind !== "close") return `${best} ${explain(reason)}`;
  if (card === lead.best) return `${best} ${whatItDoes(position, card)}`;
  return `${whatItDoes(position, card, { named: true })} ${best}`;
}

/** What to say of a card that was tried, before the answer. @param {Lead} lead @param {Card} card */
export function judgement(lead, card) {
  if (card === lead.best) return t("review-well-found");
  if (!lead.options.some((option) => option.card === card && option.mistake)) {
    return t("review-good-enough", { card: cardSymbol(card) });
  }
  return t(card === lead.card ? "review-same-again" : "review-not-quite", {
    card: cardSymbol(card),
    counters: rounded(costOf(lead, card)),
  });
}
