// The current hand's events, as sentences and as news.

/** @import { News } from "./news.js" */

import { newsOf } from "./news.js";
import * as feltWording from "./wording/felt.js";
import * as roomWording from "./wording/room-history.js";

export class HandHistory {
  /** @type {{event: TableEvent, text: string}[]} */
  lines = [];
  /** @type {News[]} */
  news = [];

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
    if (news) this.news.push(news);
    if (text) this.lines.push({ event, text });
    return text;
  }
}
