// Draws one seat's own cards, at a table, in a replay or for a lead that is tried again.

import { $, draw, h, screenReaderText } from "../lib/dom.js";
import { t } from "../model/wording/catalogue.js";
import { potName } from "../model/wording/format.js";
import { cardFace } from "./card.js";

const CARDS_IN_A_ROW = 7;

/**
 * @param {Position} position
 * @param {number | null} seat
 * @param {(card: Card) => HTMLElement} itemFor  Draws a card that is still held.
 */
export function drawHand({ dealtHands, hands }, seat, itemFor) {
  const [dealt, held] = [dealtHands[seat ?? -1] ?? [], hands[seat ?? -1] ?? []];
  const tag = $("hand").matches("ol, ul") ? "li" : "span";
  /** A played card leaves its place empty, so that no other moves. @param {Card} card */
  const slot = (card) => h(`${tag}.slot`, { "data-key": `slot ${card}`, "aria-hidden": "true" });
  $("hand").hidden = seat === null;
  if (dealt.length) $("hand").dataset.rows = String(Math.ceil(dealt.length / CARDS_IN_A_ROW));
  draw(
    $("hand"),
    dealt.map((card) => (held.includes(card) ? itemFor(card) : slot(card))),
  );
}

/**
 * Draws a card with the counters that it would win.
 * @param {Position} position
 * @param {Card} card
 * @param {boolean} playable
 */
export function heldCard(position, card, playable) {
  const pot = position.potOf(card) ?? "";
  const counters = position.pots[pot] ?? 0;
  return [
    cardFace(card),
    counters > 0 && h("span.counter", { "aria-hidden": "true" }, counters),
    counters > 0 && screenReaderText(`, ${t("felt-wins", { pot: potName(pot) })}`),
    playable && screenReaderText(`, ${t("felt-playable")}`),
  ];
}
