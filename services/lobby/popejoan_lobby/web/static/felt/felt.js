// The parts of the felt that a live table and a replay have in common.

/** @import { Child } from "../lib/dom.js" */
/** @import { Card } from "../model/types.js" */
/** @import { Position } from "../model/position.js" */
import { $, draw, h, screenReaderText } from "../lib/dom.js";
import { shortName, whyStopped } from "../model/wording/felt.js";
import { capitalised, counted, formatNumber } from "../model/wording/format.js";
import { board, payCards } from "./board.js";
import { cardChip, cardFace, cardLabel } from "./card.js";

/**
 * @param {Position} position
 * @param {number | undefined} toPlay
 * @param {(seat: number) => string | undefined} [noteOn]  A word on a seat's presence.
 */
export function drawFelt(position, toPlay, noteOn = () => undefined) {
  const { opened, hand, game, pots, turnUp, run, stop } = position;
  const first = position.seat ?? 0;
  const seats = position.seats.map((step) => (first + step) % opened.seats);
  $("felt").dataset.seats = String(opened.seats);
  draw(
    $("seats"),
    seats.map((seat, index) => seatItem(position, seat, index, seat === toPlay, noteOn(seat))),
  );
  draw($("board"), ...board(game, pots, turnUp));
  draw(
    $("hand-number"),
    h("b", {}, hand ? `Hand ${hand}` : game.title),
    hand > 0 &&
      h("span", {}, opened.seed === undefined ? game.title : `seed ${opened.seed + hand - 1}`),
  );
  draw($("turn-up"), turnUp && turnUpNote(position, turnUp));
  draw(
    $("run"),
    run.map(({ seat, card }) =>
      h("li", { "data-key": card }, cardFace(card), h("bdi.by", {}, shortName(position, seat))),
    ),
    stop ? h("li.stop-marker", { "data-key": "stop" }, "Stop") : nextCardSlot(position),
  );
  draw($("stop-reason"), stop && `${capitalised(whyStopped(position))}.`);
  draw($("stock"), position.seat !== null && position.spare && cardRow("Stock", position.spare));
}

/** On a screen too short for the whole felt, let its top go rather than the cards at its foot. */
export function scrollCardsIntoView() {
  const below = $("felt").getBoundingClientRect().bottom - innerHeight;
  if (below >= 1) scrollBy(0, below);
}

/** A line of small cards under a caption. @param {Child} caption @param {Card[]} cards */
export function cardRow(caption, cards) {
  return h("p.card-row", {}, h("bdi", {}, caption), h("span", {}, cards.map(cardChip)));
}

/** The pots with counters in them that a card would win by itself. @param {Position} position @param {Card} card */
export function potsFor({ game, turnUp, pots }, card) {
  return payCards(game, turnUp)
    .filter(([pot, cards]) => cards.length === 1 && cards[0] === card && pots[pot])
    .map(([pot]) => pot);
}

/** An empty place that shows what the run wants next. @param {Position} position */
function nextCardSlot({ hand, handIsOver, run, wanted }) {
  if (!hand || handIsOver || (run.length && !wanted)) return null;
  const label = h("span", {}, wanted ? cardLabel(wanted) : "lead");
  return h("li.next-card", { "data-key": `for ${wanted}`, "aria-hidden": "true" }, label);
}

/** @param {Position} position @param {Card} turnUp */
function turnUpNote(position, turnUp) {
  const { holder, turnUpPlayed } = position;
  const held = holder !== null &&
    !turnUpPlayed && ["with ", h("bdi", {}, shortName(position, holder))];
  const where = held || (turnUpPlayed ? "played" : "turned up");
  return [h("b", {}, "Reward suit ", cardChip(turnUp)), h("span", {}, where)];
}

/**
 * @param {Position} position
 * @param {number} seat
 * @param {number} index  How many places round from the viewer.
 * @param {boolean} toPlay
 * @param {string | undefined} note
 */
function seatItem(position, seat, index, toPlay, note) {
  const count = position.counts[seat];
  return h(
    "li.seat",
    {
      "data-seat": seat,
      "data-own": seat === position.seat,
      "data-note": note,
      "aria-current": toPlay && "true",
      vars: seatPlacement(index, position.opened.seats),
    },
    h("bdi.name", { title: position.name(seat) }, truncatableName(position, seat)),
    seat === position.seat && screenReaderText(" (you)"),
    h(
      "span.figures",
      {},
      h("span.score", {}, formatNumber(position.scores[seat]), screenReaderText(" counters, ")),
      h("span.held", { "aria-hidden": "true" }, count),
      screenReaderText(counted(count, "card")),
    ),
    h(
      "span.backs",
      { "aria-hidden": "true" },
      Array.from({ length: count }, () => h("i")),
    ),
    seat === position.dressed?.dealer && h("span.tag.dealer", {}, "dealer"),
    note && h("span.tag.presence", {}, note),
  );
}

/** Cut short, a computer's name keeps the number that tells it from the rest.
 * @param {Position} position @param {number} seat */
function truncatableName(position, seat) {
  const name = position.name(seat);
  const parts = position.players[seat]?.computer ? name.split(/(?= \d$)/) : [name];
  return parts.map((part) => h("span", {}, part));
}

/** On a wide screen, seats go clockwise: up the left side, and down the right.
 * @param {number} index @param {number} seats */
function seatPlacement(index, seats) {
  const onLeft = Math.ceil(seats / 2);
  const [side, row, rows] =
    index < onLeft ? [-1, index, onLeft] : [1, index - onLeft, seats - onLeft];
  return { side, height: (side * (2 * row + 1 - rows)) / rows };
}
