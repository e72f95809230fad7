// This hand so far, in words.

/** @import { TableEvent } from "../model/types.js" */
/** @import { Position } from "../model/position.js" */
import { $, draw, h } from "../lib/dom.js";
import { sentence } from "../model/wording/felt.js";

export class History {
  /** @type {{event: TableEvent, text: string}[]} */
  lines = [];

  /** Note an event that `position` has just applied. @param {Position} position @param {TableEvent} event */
  add(position, event) {
    const text = sentence(position, event);
    if (event.type === "dressed") this.lines = [];
    if (text) this.lines.push({ event, text });
    return text;
  }

  draw() {
    const items = this.lines.map(({ event, text }) => h("li", { "data-type": event.type }, text));
    drawScrollingList($("history"), items);
  }
}

/** @type {WeakSet<HTMLElement>} */
const watched = new WeakSet();

/** Draw a list that scrolls to its newest line, unless the reader has scrolled back.
 * @param {HTMLElement} list @param {HTMLElement[]} items */
export function drawScrollingList(list, items) {
  const follow = () => list.scrollTo(0, list.scrollHeight);
  // A turned phone or a growing neighbour moves the end away, and is not the reader's scrolling.
  if (!watched.has(list)) new ResizeObserver(follow).observe(list);
  watched.add(list);
  const following = list.scrollHeight - list.scrollTop - list.clientHeight < 24;
  draw(list, items);
  if (following) follow();
}
