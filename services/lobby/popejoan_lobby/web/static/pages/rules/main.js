// The rules page: draws the cards that its text names.

import "../../lib/top-bar.js";
import { cardChip, cardFace } from "../../felt/card.js";
import { draw, h } from "../../lib/dom.js";
import { t } from "../../model/wording/catalogue.js";

for (const row of document.querySelectorAll("[data-cards]")) {
  // Each is a card, or a card and who plays it: "4C:North".
  const plays = (row.getAttribute("data-cards") ?? "").split(",").map((play) => play.split(":"));
  const items = plays.map(([card, by]) =>
    card === "stop"
      ? h("li.stop-marker", {}, t("felt-stop"))
      : h("li", {}, cardFace(card), by && h("span.by", {}, by)),
  );
  draw(row, items);
}

for (const word of document.querySelectorAll("[data-chip]")) {
  word.replaceWith(cardChip(word.getAttribute("data-chip") ?? ""));
}
