// A few words that pass, above everything else on the page.

/** @import { Child } from "./dom.js" */
import { $, draw } from "./dom.js";

let timer = 0;

// Whoever has moved on has read it. Before the click's own handler, which may bring a new one.
addEventListener("click", () => draw($("toast")), { capture: true });

/** @param {Child[]} words */
export function toast(...words) {
  const box = $("toast");
  // Shown anew each time, which lifts it above any dialog that has opened since. Safari 16 has
  // no popovers, so it is being empty that hides it.
  box.togglePopover?.(false);
  box.togglePopover?.(true);
  draw(box, ...words);
  clearTimeout(timer);
  timer = setTimeout(() => draw(box), 4500);
}
