// A short message, shown for a few seconds above everything else on the page.

import { $, draw } from "./dom.js";

let timer = 0;

// Any click dismisses it. Capturing runs before the click's own handler, which may show a new one.
addEventListener("click", () => draw($("toast")), { capture: true });

/** @param {Child[]} words */
export function toast(...words) {
  const box = $("toast");
  // Reopening the popover puts it above any dialog opened since. Safari 16 has no popovers, so
  // the style sheet hides the toast when it is empty.
  box.togglePopover?.(false);
  box.togglePopover?.(true);
  draw(box, ...words);
  clearTimeout(timer);
  timer = setTimeout(() => draw(box), 4500);
}
