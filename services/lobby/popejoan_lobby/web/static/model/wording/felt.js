// The wording of the play: prompts, the history and settlements.

/** @import { Settlement } from "../position.js" */
/** @import { Payment } from "../scores.js" */
/** @import { Pots } from "../api-types.js" */

import { newsOf } from "../news.js";
import { endedUnplayed, sum } from "../scores.js";
import { isHeldUpBy, secondsUntilStandIn } from "../waits.js";
import { rankOf, t } from "./catalogue.js";
import { about, playerName } from "./common.js";
import { formatList, formatSigned, potName, suitName } from "./format.js";

/** @param {number} hand @param {{hands?: number}} opened */
export const handTitle = (hand, { hands }) =>
  hands ? t("common-hand-of", { hand, hands }) : t("common-hand", { hand });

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
      const dressing = { ...about(position, dealer), hand, total };
      return share === total
        ? t("history-dressed", dressing)
        : t("history-dressed-share", { ...dressing, share });
    }
    case "dealt":
      if (!event.turn_up) return undefined;
      return t("history-turn-up", { card: event.turn_up, suit: suitName(event.turn_up) });
    case "played":
      return `${describePlay(position, event)} ${describeMissedPot(position, event)}`.trim();
    case "claimed":
      return t(position.run.length ? "history-takes" : "history-takes-as-dealer", {
        ...about(position, event.seat),
        pot: potName(event.pot),
        counters: event.counters,
      });
    case "stopped":
      return describeStop(position);
    case "hand_ended":
      return t("history-wins-hand", { ...about(position, event.out), counters: sum(event.paid) });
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
    if (position.isStoodIn || !left) return t("history-played-for-you", { card });
    if (position.isQuickPlay && !hadChoice) return t("history-quick-play", { card });
  }
  return t(isLead ? "history-leads" : "history-plays", { ...about(position, seat), card });
}

/** @param {Position} position @param {TableEvent} event */
function describeMissedPot(position, event) {
  const news = newsOf(position, event);
  if (news?.kind === "empty_pot") return t("history-empty-pot", { pot: potName(news.pot) });
  return news?.kind === "split_pair" ? t("history-split-pair", { pot: potName(news.pot) }) : "";
}

/** @param {Position} position */
function describeStop({ stop, wanted, run }) {
  if (!wanted) return t("history-stop-top", { rank: rankOf(run[run.length - 1].card) });
  return t("history-stop", { reason: stop ?? "", card: wanted });
}

// Prompts

/** What the table is waiting for. @param {TableState} table @param {Position} position */
export function prompt(table, position) {
  const { turn, playable, sentCard } = table;
  if (table.room.expired) return t("history-expired");
  if (!turn) return position.isQuickPlay && !position.handIsOver ? t("felt-quick-play") : "";
  if (sentCard) return t("prompt-sending", { card: sentCard });
  if (!playable.length) return waitingFor(table, position, turn.seat);
  if (playable.length > 1) {
    return t(playable.length === position.counts[turn.seat] ? "prompt-any-card" : "prompt-raised");
  }
  return t(position.isLead ? "prompt-lead" : "prompt-play", { card: playable[0] });
}

/** @param {TableState} table @param {Position} position @param {number} seat */
function waitingFor(table, position, seat) {
  const name = seat === position.seat ? t("prompt-own-computer") : playerName(position, seat);
  const turn = t(position.isLead ? "prompt-other-to-lead" : "prompt-other-to-play", { name });
  // Say how short the wait is, so that nobody gives up on the game.
  const seconds = isHeldUpBy(table, position, seat) ? secondsUntilStandIn(table, seat) : 0;
  return seconds ? `${turn} ${t("prompt-away", { seconds })}` : turn;
}

/**
 * Why a card cannot be played, or null if it can. The server's list of playable cards decides.
 * @param {TableState} table
 * @param {Position} position
 * @param {Card} card
 */
export function whyNotPlayable({ turn, playable, room, seat }, position, card) {
  if (playable.includes(card)) return null;
  if (position.handIsOver) return t("prompt-hand-over");
  if (!turn) return t(room.expired ? "history-expired" : "prompt-not-yet");
  if (turn.seat !== seat) {
    const name = playerName(position, turn.seat);
    return t(position.isLead ? "prompt-other-has-lead" : "prompt-other-has-card", { name });
  }
  if (!playable.length) return t("prompt-stood-in");
  if (!position.isLead) return t("prompt-must-follow", { card: playable[0] });
  const lowest = playable.find((other) => other[1] === card[1]) ?? playable[0];
  return t("prompt-lead-lowest", { card: lowest });
}

// Settlements and scores

/** @param {Settlement} settlement */
export const headline = (settlement) =>
  t(
    endedUnplayed(settlement) ? "settlement-turns-up-pope" : "settlement-goes-out",
    about(settlement.seating, settlement.ended.out),
  );

/** @param {Settlement} settlement */
export const handAndHeadline = (settlement) =>
  t("settlement-hand-and-headline", {
    hand: settlement.ended.hand,
    headline: headline(settlement),
  });

/** The match's result, as a heading. @param {Position} position */
export function result(position) {
  const { winners, scores } = position;
  const [you, counters] = [t("name-you"), scores[winners[0]]];
  // A seat that changed hands is won by all who were dealt its cards, and by nobody else.
  const seatings = position.settlements.map(({ seating }) => seating);
  const playersOf = (/** @type {number} */ seat) =>
    (seatings.length ? seatings : [position]).map((each) =>
      seat === each.seat ? you : playerName(each, seat),
    );
  const all = [...new Set(winners.flatMap(playersOf))];
  const names = formatList(all);
  if (winners.length > 1) return t("settlement-share-match", { names, counters });
  if (all.length > 1) return t("settlement-win-match-together", { names, counters });
  return t("settlement-wins-match", { name: names, you: names === you, counters });
}

/** @param {Position} position */
export const resultSentence = (position) => `${result(position)}.`;

/** One item of a seat's row in a settlement. @param {Payment} payment */
export function describePayment(payment) {
  const amount = formatSigned(payment.counters);
  switch (payment.kind) {
    case "dressing":
      return `${t("settlement-dressing")} ${amount}`;
    case "pot":
      return `${potName(payment.pot)} ${amount}`;
    case "collected":
      return `${t("settlement-collected")} ${payment.counters ? amount : ""}`.trim();
    case "cards":
      return `${t("settlement-cards-left", { cards: payment.cards })} ${amount}`;
    case "excused":
      return t("settlement-excused", { cards: payment.cards });
  }
}

/** @param {Pots} pots */
export function potsLeft(pots) {
  const staying = Object.entries(pots)
    .filter(([, count]) => count)
    .map(([pot, count]) => `${potName(pot)}\u00a0${count}`);
  if (!staying.length) return t("settlement-bare-board");
  return t("settlement-staying", { pots: formatList(staying) });
}

/** @param {Seating} before @param {Seating} after @param {number} seat */
export const tookOver = (before, after, seat) =>
  t("settlement-took-over", { name: playerName(after, seat), was: playerName(before, seat) });
