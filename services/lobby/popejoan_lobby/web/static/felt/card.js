// A card, drawn as a full face or as an inline chip. Either way its symbol and its name are text.

import { h, screenReaderText } from "../lib/dom.js";
import { cardName, isRed, rankAndSymbol, suitName } from "../model/wording/format.js";
import { cardArt } from "./card-art.js";

/** @param {Card} card */
export function cardFace(card) {
  return h(
    "span.card",
    { "data-card": card, "data-red": isRed(card), title: cardName(card) },
    cardArt(card),
    cardLabel(card),
    h("span.suit", { "aria-hidden": "true" }, suitName(card)),
    screenReaderText(cardName(card)),
  );
}

/** @param {Card} card */
export function cardChip(card) {
  return h(
    "span.chip",
    { "data-red": isRed(card), title: cardName(card) },
    cardLabel(card),
    screenReaderText(` ${cardName(card)} `),
  );
}

/** @param {Card} card */
export function cardLabel(card) {
  const [rank, symbol] = rankAndSymbol(card);
  const mark = h("span.symbol", { "data-hollow": isRed(card) }, symbol);
  return h("span.label", { "aria-hidden": "true", translate: "no" }, rank, mark);
}
