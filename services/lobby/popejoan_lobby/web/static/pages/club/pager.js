// Fits a list to its box: a short one is drawn larger, and a long one a screenful at a time.

/** @import { Child } from "../../lib/dom.js" */

import { draw } from "../../lib/dom.js";
import { t } from "../../model/wording/catalogue.js";

/** No screen holds more, and drawing all of a large club's rows to measure them is slow. */
const MOST_AT_ONCE = 120;
const SCALE_STEP = 0.1;

export class Pager {
  /** The first item on the screen, after the pinned ones. */
  #first;
  /** The first item of the next screenful. */
  #next;
  #box;
  #caption;
  #pinned;
  #largest;

  /**
   * @param {HTMLElement} section  Holds a `.box` for the items and a `.range` that says which they are.
   * @param {number} pinned  How many of the first items are on every screenful.
   * @param {number} largest  How many times its usual size the list may be drawn.
   */
  constructor(section, pinned, largest) {
    const [box, caption] = section.querySelectorAll(".box, .range");
    this.#box = /** @type {HTMLElement} */ (box);
    this.#largest = largest;
    this.#caption = caption;
    this.#first = this.#next = this.#pinned = pinned;
  }

  /** Move on by a screenful at the next `draw`. */
  turn() {
    this.#first = this.#next;
  }

  /**
   * @template T
   * @param {T[]} items
   * @param {(items: T[]) => Child} render
   * @param {string} selector  Finds each item in what `render` makes.
   */
  draw(items, render, selector) {
    if (this.#first >= items.length) this.#first = this.#pinned;
    const pinned = items.slice(0, this.#pinned);
    const rest = items.slice(this.#first, this.#first + MOST_AT_ONCE);
    draw(this.#box, render([...pinned, ...rest]));
    this.#scale(this.#first === this.#pinned ? this.#largest : 1);
    const { bottom } = this.#box.getBoundingClientRect();
    const cutOff = [...this.#box.querySelectorAll(selector)].findIndex(
      (item) => item.getBoundingClientRect().bottom > bottom + 1,
    );
    const shown = cutOff < 0 ? rest : rest.slice(0, Math.max(1, cutOff - pinned.length));
    if (shown !== rest) draw(this.#box, render([...pinned, ...shown]));

    const end = this.#first + shown.length;
    this.#next = end < items.length ? end : this.#pinned;
    const isWhole = pinned.length + shown.length === items.length;
    const from = this.#first > this.#pinned ? this.#first + 1 : 1;
    draw(this.#caption, !isWhole && t("club-range", { first: from, last: end, all: items.length }));
    this.#box.toggleAttribute("data-skips", from > 1);
  }

  /** The largest scale at which all that is in the box fits, or else 1. @param {number} largest */
  #scale(largest) {
    const box = this.#box;
    const lines = [box, ...box.querySelectorAll("li")];
    const fitsAt = (/** @type {number} */ scale) => {
      box.style.setProperty("--scale", scale.toFixed(1));
      const isTooWide = lines.some((each) => each.scrollWidth > each.clientWidth);
      return box.scrollHeight <= box.clientHeight && !isTooWide;
    };
    // A word is broken only if it is too long even at the smallest scale.
    box.removeAttribute("data-breaks-words");
    const fits = fitsAt(1);
    box.toggleAttribute("data-breaks-words", !fits);
    if (!fits) return;
    let scale = largest;
    while (!fitsAt(scale)) scale -= SCALE_STEP;
  }
}
