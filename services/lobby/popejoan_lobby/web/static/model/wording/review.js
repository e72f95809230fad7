// The wording of the review page.

/** @import { Lead, SeatReport } from "../api-types.js" */
/** @import { Honour } from "../review/honours.js" */
/** @import { Review } from "../review/review.js" */

import { FEWEST_LEADS, standouts } from "../review/honours.js";
import { costOf } from "../review/review.js";
import { sum } from "../scores.js";
import { nameOrYou, playerName } from "./common.js";
import { counters } from "./felt.js";
import { cardSymbol, counted, formatList, formatNumber, formatSigned, plural } from "./format.js";
import { aboutCounters, explain, whatItDoes } from "./reasons.js";

export const labels = {
  opening: "Fetching the hands…",
  failed: "That cannot be reviewed",
  unreachable: "The review could not be fetched",
  gone: "There is no such table. Part of the link may be missing. Or it was a game against the computers, which is deleted soon after it is closed.",
  nothingYet: "Nothing to review yet",
  tryAgain: "Try again",
  showAll: "Review the hands that have ended",
  progress: "Hands reviewed",
  link: "Link to this review",
  dealing: "Dealing",
  luck: "Luck",
  choices: "Choices",
  chartCaption: "Higher is better play, and further right is better luck. Both are in counters.",
  tryLead: "Try it again",
  seeReplay: "Replay",
  answer: "What was better?",
  showMe: "Show me",
  nextLead: "Next lead",
  backToReview: "Back to the review",
  best: "best",
  close: "close",
};

export const honourTitles = {
  sharpest: "Sharpest play",
  luckiest: "Best of the luck",
  unluckiest: "Hard luck",
  best_lead: "The finest lead",
  worst_lead: "The one that got away",
  dealer: "The dealer’s bill",
};

/** From the top left, in reading order. */
export const corners = ["Deserved better", "Good and lucky", "One to forget", "Helped by luck"];

/** Read by screen readers only. */
export const spoken = {
  best: ", the best lead",
  close: ", too close to the best to call",
  /** @param {number} cost */
  costs: (cost) => `, gives away ${aboutCounters(cost)}`,
  /** @param {number} result */
  result: (result) => `, ${formatSigned(result)} in all`,
};

// The heading

/** @param {Review} review */
export function overline({ seating, wanted, firstHand, matchIsOver }) {
  const title = seating.opened.title || seating.game.title;
  const [first, last] = [wanted[0], wanted.at(-1)];
  if (first === last) return `${title}\u00a0· hand ${first}`;
  return matchIsOver && first === firstHand
    ? `${title}\u00a0· a match of ${wanted.length} hands`
    : `${title}\u00a0· hands ${first} to ${last}`;
}

/** @param {Review} review */
export function allHands({ seating, matchIsOver }) {
  if (seating.opened.kind === "computer") return "The latest hands, up to ten";
  return matchIsOver ? "The whole match" : "The match so far";
}

/** @param {number} hand */
export const oneHand = (hand) => `Hand ${hand}`;

/** The story in a sentence, or why it cannot be told yet. @param {Review} review */
export function verdict(review) {
  switch (review.status) {
    case "thinking":
      return "The expert is looking at every lead…";
    case "no_worker":
      return "No computer is running to do the review. This page will keep asking.";
    case "unreachable":
      return "The server cannot be reached. This page will keep asking.";
    case "failed":
      return "The expert could not finish the review. This page will keep asking.";
    default:
      return story(review);
  }
}

/** @param {Review} review */
function story(review) {
  const { seating, seats, hands } = review;
  const { ahead, sharpest, luckiest } = standouts(review);
  const [leader, best] = [ahead.length === 1 && ahead[0], sharpest[0]];
  // Scores from earlier hands may have put someone else ahead.
  const span = hands.length === 1 ? " in this hand" : " in these hands";
  const top = `${names(seating, ahead)} came out on top${hands[0] === 1 ? "" : span}`;
  if (!best) {
    const isThin = seats.every(({ leads }) => leads < FEWEST_LEADS);
    const play = isThin
      ? "There were too few leads to say who played best."
      : "Nobody clearly played best.";
    return ahead.length ? `${top}. ${play}` : play;
  }
  if (!ahead.length) return `${names(seating, sharpest)} played best.`;
  const hadLuck = leader && luckiest.includes(leader) ? " with the best of the luck" : "";
  if (leader === best) return `${top}${hadLuck}, and played best too.`;
  return `${top}${hadLuck}, ${leader ? "but" : "and"} ${nameOrYou(seating, best.seat)} played best.`;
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
  const when = matchIsOver && hand === lastHand ? "Final scores" : `Scores after hand ${hand}`;
  return `${when}: ${formatList(listed)}.`;
}

/** Why the results do not add up to nothing. @param {Review} review */
export function onTheBoard({ gains }) {
  const left = -sum(gains);
  if (!left) return "";
  const amount = counters(Math.abs(left));
  const each = aboutCounters(Math.abs(left) / gains.length);
  return left > 0
    ? `The players left ${amount} on the board. Dealing includes that loss, of ${each} a seat.`
    : `The players won ${amount} that earlier hands had left on the board. Dealing includes that gain, of ${each} a seat.`;
}

/** @param {Review} review */
export const progress = ({ hands, wanted }) => `${hands.length} of ${wanted.length}`;

/** @param {Seating} seating @param {SeatReport[]} seats */
export function names(seating, seats) {
  return formatList(seats.map(({ seat }) => playerName(seating, seat)));
}

/** @param {Honour} honour */
export function citation(honour) {
  const [{ choices, luck }] = honour.seats;
  switch (honour.kind) {
    case "sharpest":
      return `Good leads gained ${counters(choices)} on the table’s average.`;
    case "luckiest":
      return `The cards, and what others did with theirs, brought ${counters(luck)}.`;
    case "unluckiest":
      return `The cards, and what others did with theirs, cost ${counters(-luck)}.`;
    case "best_lead":
      return `The ${cardSymbol(honour.lead.card)} in hand\u00a0${honour.lead.hand} was ${aboutCounters(honour.counters)} better than any other.`;
    case "worst_lead":
      return `The ${cardSymbol(honour.lead.card)} in hand\u00a0${honour.lead.hand} gave away ${aboutCounters(honour.counters)}.`;
    case "dealer":
      return `Paid ${counters(honour.paid)} to dress the board, where an even share was ${Number(honour.share.toFixed(1))}.`;
  }
}

// Each player

/** What the chart shows of a player, for a screen reader. @param {Seating} seating @param {SeatReport} report */
export function place(seating, { seat, luck, choices }) {
  const figures = `luck ${formatSigned(luck)}, choices ${formatSigned(choices)}`;
  const name = playerName(seating, seat);
  if (!luck || !choices) return `${name}: ${figures}.`;
  return `${name}: ${figures}. ${corners[(choices > 0 ? 0 : 2) + (luck > 0 ? 1 : 0)]}.`;
}

/** @param {SeatReport} report */
export function record({ leads, found_best: found, gave_away: lost }) {
  if (!leads) return "Never had a choice of leads.";
  const [made, cost] = [counted(leads, "choice"), aboutCounters(lost)];
  if (found < leads)
    return `Made ${counted(leads - found, "mistake")} in ${made} of lead, and gave away ${cost} in all.`;
  return `Made no mistake in ${made} of lead.${lost >= 0.1 ? ` Close calls cost ${cost}.` : ""}`;
}

/** @param {number} own @param {number} all */
export const ownHands = (own, all) =>
  own
    ? `These figures are for the ${own} of ${all} hands that they played alone.`
    : "They played none of these hands alone.";

/** @param {number} count */
export const notCounted = (count) =>
  plural(count, {
    one: "One lead that someone else made in this seat is not counted.",
    other: `${count} leads that someone else made in this seat are not counted.`,
  });

// The costliest leads. `seating.seat` is the reader's own.

/** @param {Seating} seating @param {number} seat */
export const costliestTitle = (seating, seat) =>
  `${seat === seating.seat ? "Your" : `${playerName(seating, seat)}’s`} costliest leads`;

/** @param {Seating} seating @param {SeatReport} report @param {boolean} isComplete */
export function noMistakes(seating, { seat, leads }, isComplete) {
  if (!isComplete) return "None so far.";
  if (!leads) return "None: there was never a choice to make.";
  const each = seat === seating.seat ? "of your leads" : `lead by ${playerName(seating, seat)}`;
  return `None! Each ${each} was the best, or too close to call.`;
}

/** @param {Seating} seating @param {Lead} lead */
export function mistake(seating, { seat, card, gave_away: lost }) {
  const name = seat === seating.seat ? "You" : playerName(seating, seat);
  return `${name} led the ${cardSymbol(card)}, which gave away about ${aboutCounters(lost)}.`;
}

/**
 * The best lead, beside the card that was chosen: at the table, or on trying again.
 * @param {Position} position  Just before the lead.
 * @param {Lead} lead
 * @param {Card} card
 */
export function answer(position, lead, card) {
  const best = `The best lead was the ${cardSymbol(lead.best)}.`;
  const than = card === lead.best ? lead.reason.than : card;
  const option = lead.options.find((each) => each.card === than);
  // An older worker gives no reason for a card that was not led.
  const reason = than === lead.reason.than ? lead.reason : option?.reason;
  if (reason && reason.kind !== "close") return `${best} ${explain(reason)}`;
  if (card === lead.best) return `${best} ${whatItDoes(position, card)}`;
  return `${whatItDoes(position, card, `The ${cardSymbol(card)}`)} ${best}`;
}

/** @param {Lead} lead */
export const ledAtTheTable = ({ card }) => `The ${cardSymbol(card)} was led at the table.`;

/** Tells apart the links of several leads. @param {string} label @param {Lead} lead */
export const forLead = (label, { hand, card }) =>
  `${label}: the ${cardSymbol(card)} in hand ${hand}`;

// Trying a lead again

/** @param {Seating} seating @param {number} seat */
export const yourLead = (seating, seat) =>
  seat === seating.seat
    ? "Here it is again. Which card do you lead?"
    : `You are ${playerName(seating, seat)}. Which card do you lead?`;

/** @param {Card} card */
export const notALead = (card) => `The ${cardSymbol(card)} is not the lowest card of its suit.`;

/** What to say of a card that was tried, before the answer. @param {Lead} lead @param {Card} card */
export function judgement(lead, card) {
  const [tried, cost] = [cardSymbol(card), aboutCounters(costOf(lead, card))];
  if (card === lead.best) return "Well found!";
  if (!lead.options.some((option) => option.card === card && option.mistake))
    return `Good: the ${tried} is too close to the best to call.`;
  return card === lead.card
    ? `The same as at the table: the ${tried} gives away about ${cost}.`
    : `Not quite: the ${tried} gives away about ${cost}.`;
}

/** @param {number} cost */
export const costTag = (cost) => formatNumber((-cost).toFixed(1));
