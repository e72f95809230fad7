// The current hand's events, as sentences and as news.

/** @import { News } from "./news.js" */
/** @import { Claimed } from "./api-types.js" */

import { isWin, newsOf } from "./news.js";
import { sum } from "./scores.js";
import * as feltWording from "./wording/felt.js";
import * as roomWording from "./wording/room-history.js";

export class HandHistory {
  /** @type {{event: TableEvent, text: string}[]} */
  lines = [];
  /** In the order that it is shown, the top line last. @type {News[]} */
  news = [];
  /** The pots that the last card has won. @type {Claimed[]} */
  #won = [];

  /**
   * Add an event that `position` has just applied.
   * @param {Position} position
   * @param {TableEvent} event
   */
  add(position, event) {
    const text =
      feltWording.describeEvent(position, event) ?? roomWording.describeEvent(position, event);
    const news = newsOf(position, event);
    if (event.type === "dressed") [this.lines, this.news] = [[], []];
    if (event.type === "dressed" || event.type === "played") this.#won = [];
    if (event.type === "claimed" && position.run.length) this.#won.push(event);
    if (event.type === "player_changed") {
      // News names whoever holds a seat now, who did not do what its last holder did.
      this.news = this.news.filter((each) => !("seat" in each && each.seat === event.seat));
    }
    if (news) this.#addNews(news);
    if (text) this.lines.push({ event, text });
    return text;
  }

  /**
   * A phone on its side has room for only a line or two. So all that one card wins is told in one
   * line, which stays above the stop or the ending that the card brings.
   * @param {News} news
   */
  #addNews(news) {
    const won = this.#won;
    if (won.length && !isWin(news)) {
      this.news.splice(-1, 0, news);
    } else if (won.length > 1) {
      const [pots, counters] = [won.map(({ pot }) => pot), sum(won.map((each) => each.counters))];
      this.news.splice(-1, 1, { kind: "pots", seat: won[0].seat, pots, counters });
    } else {
      this.news.push(news);
    }
  }
}
