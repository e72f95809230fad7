// The wording of the review page.

/** @import { Lead, SeatReport } from "../api-types.js" */
/** @import { Honour } from "../review/honours.js" */
/** @import { Review } from "../review/review.js" */

import { standouts } from "../review/honours.js";
import { costOf } from "../review/review.js";
import { nameOrYou, playerName } from "./common.js";
import { counters } from "./felt.js";
import { cardSymbol, formatList, formatNumber, formatSigned, plural } from "./format.js";
import { aboutCounters, explain } from "./reasons.js";

export const labels = {
  opening: "Fetching the hands…",
  failed: "That cannot be reviewed",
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
  luckiest: "All the luck",
  unluckiest: "Hard luck",
  best_lead: "The finest lead",
  worst_lead: "The one that got away",
  dealer: "The dealer’s bill",
};

/** From the top left, in reading order. */
export const corners = ["Deserved better", "Good and lucky", "One to forget", "Saved by the cards"];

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
    case "failed":
      return "The expert could not finish the review. This page will keep asking.";
    default:
      return story(review);
  }
}

/** @param {Review} review */
function story({ seating, seats }) {
  const { ahead, sharpest, luckiest } = standouts({ seats });
  if (!sharpest.length) return "There was little to choose between the players: the cards decided.";
  const played = formatList(sharpest.map(({ seat }) => nameOrYou(seating, seat)));
  const [leader, name] = [ahead[0], names(seating, ahead)];
  if (!leader) return `Everyone finished level, but ${played} played best.`;
  if (ahead.length > 1) return `${name} finished level at the top, and ${played} played best.`;
  if (sharpest.includes(leader)) {
    return luckiest.includes(leader)
      ? `${name} had the best of the cards, and made the most of them.`
      : `${name} came out ahead, and earned it: nobody played better.`;
  }
  return luckiest.includes(leader)
    ? `${name} had the cards, but ${played} played best.`
    : `${name} came out ahead, but ${played} played best.`;
}

/** @param {Review} review */
export const progress = ({ hands, wanted }) => `${hands.length} of ${wanted.length}`;

/** @param {Seating} seating @param {SeatReport[]} seats */
export function names(seating, seats) {
  return formatList(seats.map(({ seat }) => playerName(seating, seat)));
}

/** @param {Honour} honour */
export function citation(honour) {
  const [{ choices, luck, dealing }] = honour.seats;
  switch (honour.kind) {
    case "sharpest":
      return `Good leads gained ${counters(choices)} on the table’s average.`;
    case "luckiest":
      return `The cards were worth an extra ${counters(luck)}.`;
    case "unluckiest":
      return `The cards cost ${counters(-luck)}, and nobody is to blame.`;
    case "best_lead":
      return `The ${cardSymbol(honour.lead.card)} in hand\u00a0${honour.lead.hand} was ${aboutCounters(honour.counters)} better than any other.`;
    case "worst_lead":
      return `The ${cardSymbol(honour.lead.card)} in hand\u00a0${honour.lead.hand} gave away ${aboutCounters(honour.counters)}.`;
    case "dealer":
      return `Dressing the board cost ${counters(-dealing)} over an even share.`;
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
  const cost = `gave away ${aboutCounters(lost)}`;
  if (leads === 1) return `Had one choice of leads, and ${found ? "found the best" : cost}.`;
  if (found === leads) return `Found the best lead every time, ${leads} out of ${leads}.`;
  if (!found) return `Missed the best lead ${leads} times in ${leads}, and ${cost}.`;
  return `Found the best lead ${found === 1 ? "once" : `${found} times`} in ${leads}, and ${cost}.`;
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

/** @param {Lead} lead */
export const answer = ({ best, reason }) =>
  `The best lead was the ${cardSymbol(best)}. ${explain(reason)}`;

/** The answer with the card that was led, for a reader who has not seen it. @param {Lead} lead */
export const fullAnswer = ({ card, best, reason }) =>
  card === best
    ? `The ${cardSymbol(card)} was led at the table, and was the best. ${explain(reason)}`
    : `The ${cardSymbol(card)} was led at the table, but the best was the ${cardSymbol(best)}. ${explain(reason)}`;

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
