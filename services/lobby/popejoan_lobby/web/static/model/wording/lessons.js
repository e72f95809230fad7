// The lessons of a first hand. Each teaches one rule, from the cards on the table.

/** @import { News } from "../news.js" */

import { playerName } from "./common.js";
import { counters } from "./felt.js";
import { cardSymbol, suitName } from "./format.js";
import { describeNews } from "./news.js";

/**
 * @typedef {object} Lesson
 * @property {string} rule  Each rule is taught once.
 * @property {string} text
 * @property {string} [about]  What to point at: "board", "turn-up" or a pot.
 */

export const labels = { next: "Got it", skip: "Skip", skipAll: "Skip the lessons" };

/** The rule that each kind of news shows. @type {Partial<Record<News["kind"], string>>} */
const RULES = {
  turned_pot: "A dealer who turns up a pot’s card wins it at once.",
  pot: "Whoever plays a pot’s card wins all that is in it.",
  pair: "This pot goes to one player who plays both of its cards.",
  split_pair: "Two players had one each, so the pot stays for another hand.",
  empty_pot: "An empty pot is filled again at the next deal.",
  stop: "Nobody can go on, so whoever played last leads a new run.",
  out: "The first out of cards ends the hand, and gets a counter for each card that the others hold.",
};

/** @param {Position} position @param {News} news @returns {Lesson | undefined} */
export function lessonFromNews(position, news) {
  if (news.kind === "dressing") {
    const paid = `${news.shared ? "The players have" : "The dealer has"} put ${counters(news.counters)} in the board’s pots.`;
    const text = `${paid} Play a card shown on a pot to win it. And try to be first out of cards.`;
    return { rule: news.kind, about: "board", text };
  }
  if (news.kind === "turn_up") {
    const text = `${cardSymbol(news.card)} is turned up, which makes ${suitName(news.card)} the reward suit. Its ace, king, queen and jack each have a pot.`;
    return { rule: news.kind, about: "turn-up", text };
  }
  if (!RULES[news.kind] || (news.kind === "out" && news.unplayed)) return undefined;
  return {
    rule: news.kind === "stop" ? `stop ${news.reason}` : news.kind,
    about: "pot" in news ? news.pot : undefined,
    text: `${describeNews(position, news)} ${RULES[news.kind]}`,
  };
}

/** After a card has been played. @param {Position} position @returns {Lesson | undefined} */
export function lessonFromRun(position) {
  const [before, last] = position.run.slice(-2);
  if (!last) return undefined;
  if (last.seat === position.seat) {
    const text = `You held ${cardSymbol(last.card)}, the next card of the run. There was no choice, so quick play has played it for you.`;
    return position.isQuickPlay ? { rule: "follow", text } : undefined;
  }
  return {
    rule: "run",
    text: `${playerName(position, last.seat)} follows ${cardSymbol(before.card)} with ${cardSymbol(last.card)}. Whoever holds the next card up in the suit must play it, wherever they sit.`,
  };
}

/** @param {Position} position @param {Card[]} playable @returns {Lesson} */
export function lessonFromTurn(position, playable) {
  if (!position.isLead) {
    return {
      rule: "follow",
      text: `You hold ${cardSymbol(playable[0])}, the next card of the run, so you must play it. It is raised in your hand.`,
    };
  }
  const anyCard = playable.length > new Set(playable.map((card) => card[1])).size;
  return {
    rule: "lead",
    text: anyCard
      ? "Your lead: play any card to start a run. This is your only choice in the game."
      : "Your lead: start a run with your lowest card of any suit. Those cards are raised. Play one.",
  };
}
