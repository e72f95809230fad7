// The lessons of a first hand. Each teaches one rule, from the cards on the table.

/** @import { News } from "../news.js" */

import { t } from "./catalogue.js";
import { playerName } from "./common.js";
import { cardSymbol, suitName } from "./format.js";
import { describeNews } from "./news.js";

/**
 * @typedef {object} Lesson
 * @property {string} rule  Each rule is taught once, whatever the game.
 * @property {string} text
 * @property {string} [about]  What to point at: "board", "turn-up" or a pot.
 */

/** The rule that each kind of news shows. @type {Partial<Record<News["kind"], string>>} */
const RULES = {
  turned_pot: t("lesson-turned-pot"),
  pot: t("lesson-pot"),
  pair: t("lesson-pair"),
  split_pair: t("lesson-split-pair"),
  empty_pot: t("lesson-empty-pot"),
  stop: t("lesson-stop"),
};

/** Whoever has finished Pope Joan's lessons, or skipped them, is not taught these in another game. */
export const POPE_JOANS_RULES = [
  ...["dressing", "turn_up", "lead", "follow", "run", "out", "out with a Pope"],
  ...["top", "removed", "played", "spare"].map((reason) => `stop ${reason}`),
  ...Object.keys(RULES),
];

/** What sets a game apart from Pope Joan. @type {Record<string, Record<string, string>>} */
const DIFFERENCES = {
  "pope-joan-hoyle": { stock: t("lesson-hoyle-stock"), pairs: t("lesson-hoyle-pairs") },
  newmarket: { pots: t("lesson-newmarket-pots"), pack: t("lesson-newmarket-pack") },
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
  return [
    ...(position.isQuickPlay ? [{ rule: "quick play", text: t("lesson-quick-play") }] : []),
    ...from("dressing", "turn_up"),
    ...differences.map(([rule, text]) => ({ rule: `${game} ${rule}`, text })),
    ...from("turned_pot"),
  ];
}

/** @param {Position} position @param {News} news @returns {Lesson | undefined} */
export function lessonFromNews(position, news) {
  if (news.kind === "dressing") {
    const text = t("lesson-dressing", { shared: news.shared, counters: news.counters });
    return { rule: news.kind, about: "board", text };
  }
  if (news.kind === "turn_up") {
    const text = t("lesson-turn-up", { card: cardSymbol(news.card), suit: suitName(news.card) });
    return { rule: news.kind, about: "turn-up", text };
  }
  const happened = describeNews(position, news);
  if (news.kind === "out") {
    const hasPope = "pope" in position.game.pots;
    const rule = t("lesson-out", { pope: hasPope });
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
    const text = t("lesson-followed", { card: cardSymbol(last.card) });
    return position.isQuickPlay && position.hands[last.seat] ? { rule: "follow", text } : undefined;
  }
  const cards = { before: cardSymbol(before.card), card: cardSymbol(last.card) };
  return {
    rule: "run",
    text: t("lesson-run", { name: playerName(position, last.seat), ...cards }),
  };
}

/** @param {Position} position @param {Card[]} playable @returns {Lesson} */
export function lessonFromTurn(position, playable) {
  if (position.isLead) return lessonOnLeading(position);
  return { rule: "follow", text: t("lesson-follow", { card: cardSymbol(playable[0]) }) };
}

/** @param {Position} position @returns {Lesson} */
export function lessonOnLeading({ isHoyles }) {
  return isHoyles
    ? { rule: "lead any card", text: t("lesson-lead-any") }
    : { rule: "lead", text: t("lesson-lead") };
}
