// A long list that shows its first items and the viewer's own, until it is asked for all.

import { button, draw } from "../../lib/dom.js";
import { t } from "../../model/wording/catalogue.js";

/**
 * Returns a function that picks the items to show, and draws the button for the rest.
 * @param {HTMLElement} place  For that button.
 * @param {number} length
 * @param {() => void} redraw
 */
export function shortList(place, length, redraw) {
  let showsAll = false;
  const toggle = () => {
    showsAll = !showsAll;
    redraw();
    if (!showsAll) place.scrollIntoView({ block: "nearest" });
  };

  /** @template T @param {T[]} items @param {(item: T) => boolean} isOwn */
  return function pick(items, isOwn) {
    const label = showsAll ? t("club-show-fewer") : t("club-show-all", { count: items.length });
    draw(place, items.length > length && button(label, toggle));
    return items.filter((item, index) => showsAll || index < length || isOwn(item));
  };
}
