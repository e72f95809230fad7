// The wording of the play: the felt, prompts, the history, settlements and the computer table.

/** @import { Settlement } from "../position.js" */
/** @import { Payment } from "../scores.js" */
/** @import { Claimed, Pots } from "../api-types.js" */

import { newsOf } from "../news.js";
import { endedUnplayed, sum } from "../scores.js";
import { isHeldUpBy, secondsUntilStandIn } from "../waits.js";
import { agree, does, nameOrYou, playerName } from "./common.js";
import {
  capitalised,
  cardName,
  counted,
  formatList,
  formatSigned,
  LOCALE,
  parts,
  rankName,
  suitName,
} from "./format.js";

export const labels = {
  stop: "Stop",
  lead: "lead",
  stock: "Stock",
  pots: "Pots",
  dealer: "dealer",
  away: "away",
  bot: "bot",
  "stand-in": "stand-in",
  turnUpPlayed: "played",
  turnedUp: "turned up",
  withYou: "with you",
  quickPlay: "Quick play: cards with no choice play themselves.",
  hint: "Hint",
  step: "Step",
  level: "Level",
  notYourTable: "A computer table can be played only in the tab that opened it.",
  playThisDeal: "Play this deal",
  defaultName: "Player",
  seedLinkNote: "Whoever opens this link is dealt the same cards, at a table of their own.",
  settlement: "Settlement",
  nextHand: "Next hand",
  nextDeal: "Next deal",
  ready: "Ready",
  playerColumn: "Player",
  changeColumn: "This hand",
  scoreColumn: "Score",
  handColumn: "Hand",
  carriedOver: "These scores were carried over when the room was restored.",
  scoreSheetKey: "Bold marks who went out. A hand’s number opens its settlement.",
  popeTurnedUp:
    "A dealer who turns up the Pope wins the hand unplayed, and a counter for each card dealt to the others.",
};

/** Read by screen readers only, next to what the page shows. */
export const spoken = {
  turnUp: "Turned up: ",
  /** @param {number} count */
  counters: (count) => (Math.abs(count) === 1 ? " counter" : " counters"),
  you: " (you)",
  playable: ", playable",
  /** @param {string} pot */
  wins: (pot) => `, wins ${capitalised(pot)}`,
};

// The felt

/** @param {number} count */
export const cards = (count) => counted(count, "card");

/** @param {number} count */
export const counters = (count) => counted(count, "counter");

/** @param {number} hand @param {{hands?: number}} opened */
export const handTitle = (hand, { hands }) => (hands ? `Hand ${hand} of ${hands}` : `Hand ${hand}`);

/** @param {number} seed */
export const seedNote = (seed) => `seed ${seed}`;

/** @param {Part} card */
export const rewardSuit = (card) => parts`Reward suit ${card}`;

/** @param {Part} name */
export const heldBy = (name) => parts`with ${name}`;

/** @param {string} game */
export const yourTurnTitle = (game) => `● Your turn · ${game}`;

// The history

/**
 * A sentence for a game event that `position` has just applied, if it needs one.
 * @param {Position} position
 * @param {TableEvent} event
 * @returns {string | undefined}
 */
export function describeEvent(position, event) {
  switch (event.type) {
    case "dressed": {
      const { hand, dealer, paid } = event;
      const [share, total] = [paid[dealer], sum(paid)];
      const part = share === total ? total : `${share} of the ${total}`;
      return `Hand ${hand}. ${does(position, dealer, "deal")}, paying ${part} to dress the board.`;
    }
    case "dealt":
      if (!event.turn_up) return undefined;
      return `The turn-up is the ${cardName(event.turn_up)}, so ${suitName(event.turn_up)} are the reward suit.`;
    case "played":
      return `${describePlay(position, event)} ${describeMissedPot(position, event)}`.trim();
    case "claimed":
      return describeClaim(position, event);
    case "stopped":
      return describeStop(position);
    case "hand_ended":
      return `${does(position, event.out, "win")} the hand, and ${counters(sum(event.paid))} for the cards left.`;
    case "match_ended":
      return resultSentence(position);
    default:
      return undefined;
  }
}

/** @param {Position} position @param {{seat: number, card: Card}} play */
function describePlay(position, { seat, card }) {
  const [isLead, left] = [position.run.length === 1, position.hands[seat]];
  if (seat === position.seat) {
    const hadChoice = isLead && left?.some((other) => position.isHoyles || other[1] !== card[1]);
    // Someone who takes a seat in mid-hand is not shown its cards.
    if (position.isStoodIn || !left) return `The ${cardName(card)} is played for you.`;
    if (position.isQuickPlay && !hadChoice) return `Quick play lays down your ${cardName(card)}.`;
  }
  return `${does(position, seat, isLead ? "lead" : "play")} the ${cardName(card)}.`;
}

/** @param {Position} position @param {TableEvent} event */
function describeMissedPot(position, event) {
  const news = newsOf(position, event);
  if (news?.kind === "empty_pot") return `${capitalised(news.pot)} is already taken.`;
  if (news?.kind !== "split_pair") return "";
  return `${capitalised(news.pot)} needs both cards from one player.`;
}

/** @param {Position} position @param {Claimed} claim */
function describeClaim(position, claim) {
  const [pot, won] = [capitalised(claim.pot), counters(claim.counters)];
  if (position.run.length) return `${does(position, claim.seat, "take")} ${pot}: ${won}.`;
  return `As dealer, ${nameOrYou(position, claim.seat)} ${agree(position, claim.seat, "take")} ${pot} for the turn-up: ${won}.`;
}

/** @param {Position} position */
function describeStop({ stop, wanted, run }) {
  if (!wanted) return `Stop: the ${rankName(run[run.length - 1].card)} is the top of its suit.`;
  const card = cardName(wanted);
  switch (stop) {
    case "removed":
      return `Stop: the ${card} is missing from the pack.`;
    case "played":
      return `Stop: the ${card} is out of play: it went earlier.`;
    case "turned":
      return `Stop: the ${card} is out of play: it is the turn-up.`;
    default:
      return `Stop: the ${card} is out of play: nobody was dealt it.`;
  }
}

// Prompts

/** What the table is waiting for. @param {TableState} table @param {Position} position */
export function prompt(table, position) {
  const { turn, playable, sentCard } = table;
  if (table.room.expired) return "This room has expired.";
  if (!turn) return position.isQuickPlay && !position.handIsOver ? labels.quickPlay : "";
  if (sentCard) return `Sending the ${cardName(sentCard)}…`;
  if (!playable.length) return waitingFor(table, position, turn.seat);
  if (playable.length > 1) {
    return playable.length === position.counts[turn.seat]
      ? "Your lead: start a run with any card."
      : "Your lead: start a run with a raised card.";
  }
  const card = cardName(playable[0]);
  return position.isLead ? `Your lead: play the ${card}.` : `Your turn: play the ${card}.`;
}

/** @param {TableState} table @param {Position} position @param {number} seat */
function waitingFor(table, position, seat) {
  const name = seat === position.seat ? "The computer in your seat" : playerName(position, seat);
  const turn = `${name} to ${position.isLead ? "lead" : "play"}.`;
  // Say how short the wait is, so that nobody gives up on the game.
  const seconds = isHeldUpBy(table, position, seat) ? secondsUntilStandIn(table, seat) : 0;
  return seconds ? `${turn} They are away: a computer can stand in after ${seconds}\u00a0s.` : turn;
}

/**
 * Why a card cannot be played, or null if it can. The server's list of playable cards decides.
 * @param {TableState} table
 * @param {Position} position
 * @param {Card} card
 */
export function whyNotPlayable({ turn, playable, room, seat }, position, card) {
  if (playable.includes(card)) return null;
  if (position.handIsOver) return "This hand is over.";
  if (!turn) return room.expired ? "This room has expired." : "It is not your turn yet.";
  if (turn.seat !== seat) {
    const held = position.isLead ? "the lead" : "the next card of the run";
    return `It is not your turn: ${playerName(position, turn.seat)} has ${held}.`;
  }
  if (!playable.length) return "A computer is playing for you. Take your seat back first.";
  if (!position.isLead)
    return `The run needs the ${cardName(playable[0])}. You hold it, so you must play it.`;
  const lowest = playable.find((other) => other[1] === card[1]) ?? playable[0];
  return `A lead must be your lowest card of its suit: here, the ${cardName(lowest)}.`;
}

/** @param {number} milliseconds */
export const autoplayLabel = (milliseconds) =>
  `Play my forced cards after ${counted(milliseconds / 1000, "second")}`;

// Settlements and scores

/** @param {Settlement} settlement */
export function headline(settlement) {
  const [seating, out] = [settlement.seating, settlement.ended.out];
  return endedUnplayed(settlement)
    ? `${does(seating, out, "turn")} up the Pope`
    : `${does(seating, out, "go")} out`;
}

/** @param {Settlement} settlement */
export const handAndHeadline = (settlement) =>
  `Hand ${settlement.ended.hand}: ${headline(settlement)}`;

/** The match's result, as a heading. @param {Position} position */
export function result(position) {
  const { winners, scores } = position;
  const score = counters(scores[winners[0]]);
  // A seat that changed hands is won by all who were dealt its cards, and by nobody else.
  const seatings = position.settlements.map(({ seating }) => seating);
  const playersOf = (/** @type {number} */ seat) =>
    (seatings.length ? seatings : [position]).map((each) =>
      seat === each.seat ? "You" : playerName(each, seat),
    );
  const names = [...new Set(winners.flatMap(playersOf))];
  if (winners.length === 1) {
    const isOne = names.length === 1 && names[0] !== "You";
    return `${formatList(names)} ${isOne ? "wins" : "win"} the match with ${score}`;
  }
  return `${formatList(names)} share the match with ${score} each`;
}

/** @param {Position} position */
export const resultSentence = (position) => `${result(position)}.`;

/** One item of a seat's row in a settlement. @param {Payment} payment */
export function describePayment(payment) {
  const amount = formatSigned(payment.counters);
  switch (payment.kind) {
    case "dressing":
      return `dressed the board ${amount}`;
    case "pot":
      return `${capitalised(payment.pot)} ${amount}`;
    case "collected":
      return payment.counters ? `others’ cards ${amount}` : "others’ cards";
    case "cards":
      return `${cards(payment.cards)} left ${amount}`;
    case "excused":
      return `${cards(payment.cards)} left, excused for holding the Pope`;
  }
}

/** @param {Pots} pots */
export function potsLeft(pots) {
  const staying = Object.entries(pots)
    .filter(([, count]) => count)
    .map(([pot, count]) => `${capitalised(pot)}\u00a0${count}`);
  return staying.length ? `Stays on the board: ${formatList(staying)}.` : "The board is bare.";
}

/** @param {number} startingScore */
export const noScoresYet = (startingScore) =>
  `Everyone starts on ${startingScore}. No hand has ended yet.`;

/** @param {Seating} before @param {Seating} after @param {number} seat */
export const tookOver = (before, after, seat) =>
  `${playerName(after, seat)} in place of ${playerName(before, seat)}`;

/** @param {number} hand */
export const settlementOfHand = (hand) => `Settlement of hand ${hand}`;

/** @param {Part} name @param {{hand: number, counters: number}} best */
export const replayBestHand = (name, { hand, counters }) =>
  parts`Replay the best hand: ${name} ${formatSigned(counters)} in hand\u00a0${hand}`;

// The computer table

/** @param {string} game @param {string} level */
export const nowPlaying = (game, level) => `${game}, against ${level} computers.`;

/** @param {number} seed */
export const seedLinkTitle = (seed) => `Seed ${seed}`;

/** @param {number} max */
export const badSeed = (max) =>
  `A seed is a whole number from 0 to ${max.toLocaleString(LOCALE)}, in digits only.`;
