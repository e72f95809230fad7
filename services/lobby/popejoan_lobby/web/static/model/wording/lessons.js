// The lessons of a first hand. Each teaches one rule, from the cards on the table.

/** @import { News } from "../news.js" */

import { playerName } from "./common.js";
import { counters } from "./felt.js";
import { cardSymbol, suitName } from "./format.js";
import { describeNews } from "./news.js";

/**
 * @typedef {object} Lesson
 * @property {string} rule  Each rule is taught once, whatever the game.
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
};

/** Whoever has finished Pope Joan's lessons, or skipped them, is not taught these in another game. */
export const POPE_JOANS_RULES = [
  ...["dressing", "turn_up", "lead", "follow", "run", "out", "out with a Pope"],
  ...["top", "removed", "played", "spare"].map((reason) => `stop ${reason}`),
  ...Object.keys(RULES),
];

/** What sets a game apart from Pope Joan. @type {Record<string, Record<string, string>>} */
const DIFFERENCES = {
  "pope-joan-hoyle": {
    stock:
      "Cards that are not dealt make the stock, which only the dealer sees. Neither they nor the turn-up are ever played, so they stop runs.",
    pairs:
      "In this game, Intrigue and Matrimony go to a player who plays both of their cards during the hand, in either order.",
  },
  newmarket: {
    pots: "In Newmarket the same four cards win the pots in every hand. There is no Pope, and no turn-up.",
    pack: "Here the ace is the top of its suit, above the king, and the 8♦ is in the pack.",
  },
};

/**
 * The lessons that a hand begins with.
 * @param {Position} position
 * @param {News[]} news  The hand's news so far.
 * @returns {Lesson[]}
 */
export function lessonsFromDeal(position, news) {
  const { game } = position.opened;
  /** @param {string[]} kinds */
  const from = (...kinds) =>
    news.flatMap((each) => (kinds.includes(each.kind) && lessonFromNews(position, each)) || []);
  const differences = Object.entries(DIFFERENCES[game] ?? {});
  const quickPlay =
    "This is quick play: a card with no choice plays itself, even from your hand. You choose only your leads.";
  return [
    ...(position.isQuickPlay ? [{ rule: "quick play", text: quickPlay }] : []),
    ...from("dressing", "turn_up"),
    ...differences.map(([rule, text]) => ({ rule: `${game} ${rule}`, text })),
    ...from("turned_pot"),
  ];
}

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
  const happened = describeNews(position, news);
  if (news.kind === "out") {
    const hasPope = "pope" in position.game.pots;
    const rule = `The first out of cards gets a counter for each card left${hasPope ? ", but the Pope’s holder pays nothing" : ""}.`;
    return news.unplayed
      ? undefined
      : { rule: hasPope ? "out with a Pope" : "out", text: `${happened} ${rule}` };
  }
  if (!RULES[news.kind]) return undefined;
  return {
    rule: news.kind === "stop" ? `stop ${news.reason}` : news.kind,
    about: "pot" in news ? news.pot : undefined,
    text: `${happened} ${RULES[news.kind]}`,
  };
}

/** After a card has been played. @param {Position} position @returns {Lesson | undefined} */
export function lessonFromRun(position) {
  const [before, last] = position.run.slice(-2);
  if (!last) return undefined;
  if (last.seat === position.seat) {
    const text = `You held ${cardSymbol(last.card)}, the next card of the run. There was no choice, so quick play has played it for you.`;
    return position.isQuickPlay && position.hands[last.seat] ? { rule: "follow", text } : undefined;
  }
  return {
    rule: "run",
    text: `${playerName(position, last.seat)} follows ${cardSymbol(before.card)} with ${cardSymbol(last.card)}. Whoever holds the next card up in the suit must play it, wherever they sit.`,
  };
}

/** @param {Position} position @param {Card[]} playable @returns {Lesson} */
export function lessonFromTurn(position, playable) {
  if (position.isLead) return lessonOnLeading(position);
  const text = `You hold ${cardSymbol(playable[0])}, the next card of the run, so you must play it. It is raised in your hand.`;
  return { rule: "follow", text };
}

/** @param {Position} position @returns {Lesson} */
export function lessonOnLeading({ isHoyles }) {
  return isHoyles
    ? {
        rule: "lead any card",
        text: "Your lead: in this game you may start a run with any card. Play one.",
      }
    : {
        rule: "lead",
        text: "Your lead: start a run with your lowest card of any suit. Those cards are raised. Play one.",
      };
}
