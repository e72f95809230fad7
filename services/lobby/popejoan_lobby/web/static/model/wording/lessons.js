// The lessons of a first hand. Each teaches one rule, from the cards on the table.

/** @import { Card } from "../api-types.js" */
/** @import { News } from "../news.js" */
/** @import { Position } from "../position.js" */

import { playerName } from "./common.js";
import { counters } from "./felt.js";
import { cardSymbol, suitName } from "./format.js";
import { describeNews, describeStop } from "./news.js";

/**
 * @typedef {object} Lesson
 * @property {string} rule  Each rule is taught once.
 * @property {string} text
 * @property {string} [about]  What to point at: "board", "turn-up" or a pot.
 */

export const labels = { next: "Got it", skip: "Skip", skipAll: "Skip the lessons" };

/** @param {Position} position @param {News} news @returns {Lesson | undefined} */
export function lessonFromNews(position, news) {
  const [rule, happened] = [news.kind, describeNews(position, news)];
  const about = "pot" in news ? news.pot : undefined;
  switch (news.kind) {
    case "dressing": {
      const stake = counters(news.counters);
      const paid = news.shared
        ? `The players have put ${stake} in the board’s pots.`
        : `The dealer has put ${stake} in the board’s pots.`;
      return {
        rule,
        about: "board",
        text: `${paid} Play a card shown on a pot to win it. And try to be first out of cards.`,
      };
    }
    case "turn_up": {
      const [card, suit] = [cardSymbol(news.card), suitName(news.card)];
      return {
        rule,
        about: "turn-up",
        text: `${card} is turned up, which makes ${suit} the reward suit. Its ace, king, queen and jack each have a pot.`,
      };
    }
    case "turned_pot":
      return {
        rule,
        about,
        text: `${happened} A dealer who turns up a pot’s card wins it at once.`,
      };
    case "pot":
      return {
        rule,
        about,
        text: `${happened} Whoever plays a pot’s card wins all that is in it.`,
      };
    case "pair":
      return {
        rule,
        about,
        text: `${happened} This pot goes to one player who plays both of its cards.`,
      };
    case "split_pair":
      return {
        rule,
        about,
        text: `${happened} Two players had one each, so the pot stays for another hand.`,
      };
    case "empty_pot":
      return { rule, about, text: `${happened} An empty pot is filled again at the next deal.` };
    case "stop":
      return {
        rule: `stop ${news.reason}`,
        text: `${describeStop(news)} Nobody can go on, so whoever played last leads a new run.`,
      };
    case "out":
      if (news.unplayed) return undefined;
      return {
        rule,
        text: `${happened} The first out of cards ends the hand, and gets a counter for each card that the others hold.`,
      };
    default:
      return undefined;
  }
}

/** After a card has been played. @param {Position} position @returns {Lesson | undefined} */
export function lessonFromRun(position) {
  const [before, last] = position.run.slice(-2);
  if (!last) return undefined;
  if (last.seat === position.seat) {
    const text = `You held ${cardSymbol(last.card)}, the next card of the run. There was no choice, so quick play has played it for you.`;
    return position.isQuickPlay ? { rule: "follow", text } : undefined;
  }
  const [name, card, next] = [
    playerName(position, last.seat),
    cardSymbol(before.card),
    cardSymbol(last.card),
  ];
  return {
    rule: "run",
    text: `${name} follows ${card} with ${next}. Whoever holds the next card up in the suit must play it, wherever they sit.`,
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
