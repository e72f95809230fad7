// The page shows one screen at a time.

import { $, draw, h } from "./dom.js";

/** @param {"message" | "join" | "waiting-room" | "felt" | "report" | "club"} screen */
export function showScreen(screen) {
  if (document.body.dataset.screen === screen) return;
  document.body.dataset.screen = screen;
  scrollTo(0, 0);
}

/** @param {string} title @param {Child} [text]  One paragraph, or several. @param {Child[]} buttons */
export function showMessage(title, text, ...buttons) {
  for (const open of document.querySelectorAll("dialog")) open.close();
  draw($("message-title"), title);
  draw(
    $("message-text"),
    [text].flat().map((each) => each && h("p", {}, each)),
    buttons.flat().some(Boolean) && h("p.actions", {}, ...buttons),
  );
  showScreen("message");
}
