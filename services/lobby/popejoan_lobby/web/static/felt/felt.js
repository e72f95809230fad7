// The parts of the felt that a live table and a replay have in common.

/** @import { HandHistory } from "../model/history.js" */
/** @import { NameParts } from "../model/short-names.js" */

import {
  $,
  draw,
  drawIfChanged,
  drawScrollingList,
  h,
  markNames,
  screenReaderText,
} from "../lib/dom.js";
import { nameParts, shortNameParts } from "../model/short-names.js";
import { parts, t } from "../model/wording/catalogue.js";
import { gameTitle, playerName } from "../model/wording/common.js";
import * as wording from "../model/wording/felt.js";
import { formatNumber } from "../model/wording/format.js";
import { board } from "./board.js";
import { cardChip, cardFace, cardLabel } from "./card.js";
import { fittedName } from "./text.js";

/** @typedef {"away" | "stand-in" | undefined} Presence */

/**
 * @param {Position} position
 * @param {number | undefined} toPlay
 * @param {(seat: number) => Presence} [presenceOf]
 * @param {string} [name]  The table's own, which stands in place of the game's.
 */
export function drawFelt(position, toPlay, presenceOf = () => undefined, name) {
  const { opened, hand, game, pots, turnUp, run, stop, seed } = position;
  const title = gameTitle(opened.game);
  const first = position.seat ?? 0;
  const seats = position.seats.map((step) => (first + step) % opened.seats);
  $("felt").dataset.seats = String(opened.seats);
  draw(
    $("seats"),
    seats.map((seat, index) => seatItem(position, seat, index, seat === toPlay, presenceOf(seat))),
  );
  drawIfChanged($("board"), board, game, pots, turnUp);
  draw(
    $("hand-number"),
    h("b", {}, hand ? wording.handTitle(hand, opened) : title),
    hand > 0 &&
      h("span", {}, seed === undefined ? (name ?? title) : t("felt-seed", { seed: `${seed}` })),
  );
  draw($("turn-up"), turnUp && turnUpNote(position, turnUp));
  const played = run.map(({ seat, card }) => {
    const by = h("span.by", {}, fittedName(shortNameParts(position, seat)));
    return h("li", { "data-key": card }, cardFace(card), by);
  });
  const marker = stop && h("li.stop-marker", { "data-key": "stop" }, t("felt-stop"));
  draw($("run"), played, marker || nextCardSlot(position));
  draw(
    $("stock"),
    position.seat !== null && position.spare && cardRow(t("felt-stock"), position.spare),
  );
}

/** On a screen too short for the whole felt, scroll to show its bottom, where the cards are. */
export function scrollCardsIntoView() {
  const below = $("felt").getBoundingClientRect().bottom - innerHeight;
  if (below >= 1) scrollBy(0, below);
}

/** A control in the side panel calls this, since on a phone that panel is below the felt. */
export function scrollToFelt() {
  scrollTo(0, 0);
  scrollCardsIntoView();
}

/**
 * A line of small cards after a caption.
 * @param {Child} caption
 * @param {Card[]} cards
 * @param {Card[]} held  The others have been played, and leave gaps.
 */
export function cardRow(caption, cards, held = cards) {
  const chips = cards.map((card) =>
    h("span", { "data-played": !held.includes(card) }, cardChip(card)),
  );
  return h("p.card-row", {}, h("span.caption", {}, caption), h("span.cards", {}, chips));
}

/** @param {HandHistory} history @param {Position} position */
export function drawHistory({ lines }, { players }) {
  const items = lines.map(({ event, text }) =>
    h("li", { "data-type": event.type }, markNames(text, players)),
  );
  drawScrollingList($("history"), items);
}

/** An empty slot that shows the card that the run needs next. @param {Position} position */
function nextCardSlot({ hand, handIsOver, run, wanted }) {
  if (!hand || handIsOver || (run.length && !wanted)) return null;
  const label = h("span", {}, wanted ? cardLabel(wanted) : t("felt-lead"));
  return h("li.next-card", { "data-key": `for ${wanted}`, "aria-hidden": "true" }, label);
}

/** @param {Position} position @param {Card} turnUp */
function turnUpNote(position, turnUp) {
  const { holder } = position;
  const where = () => {
    if (position.wasPlayed(turnUp)) return t("felt-turn-up-played");
    if (holder === null) return t("felt-turned-up");
    if (holder === position.seat) return t("felt-with-you");
    return parts("felt-held-by", { name: fittedName(shortNameParts(position, holder)) });
  };
  return [
    h("b", {}, parts("felt-reward-suit", { card: cardChip(turnUp) })),
    h("span", {}, where()),
  ];
}

/**
 * @param {Position} position
 * @param {number} seat
 * @param {number} index  How many places round from the viewer.
 * @param {boolean} toPlay
 * @param {Presence} presence
 */
function seatItem(position, seat, index, toPlay, presence) {
  const [count, score] = [position.counts[seat], position.scores[seat]];
  const spokenUnit = screenReaderText(` ${t("felt-counters-unit", { counters: score })}, `);
  const backs = Array.from({ length: count }, () => h("i"));
  return h(
    "li.seat",
    {
      "data-seat": seat,
      "data-own": seat === position.seat,
      "data-note": presence,
      "aria-current": toPlay && "true",
      vars: seatPlacement(index, position.opened.seats),
    },
    h(
      "span.name",
      { title: playerName(position, seat) },
      position.players[seat]?.computer && shortForm(shortNameParts(position, seat)),
      fittedName(nameParts(position, seat)),
    ),
    seat === position.seat && screenReaderText(` (${t("status-you")})`),
    h(
      "span.figures",
      {},
      h("span.score", {}, formatNumber(score), spokenUnit),
      h("span.held", { "aria-hidden": "true" }, count),
      screenReaderText(t("felt-cards", { cards: count })),
    ),
    h("span.backs", { "aria-hidden": "true" }, backs),
    seat === position.dressed?.dealer && h("span.tag.dealer", {}, t("felt-dealer")),
    // A phone has room for one tag on the right, and who is missing matters more.
    presence
      ? h("span.tag.presence", {}, t(presence === "away" ? "felt-away" : "felt-stand-in"))
      : position.players[seat]?.bot && h("span.tag.bot", {}, t("felt-bot")),
  );
}

/** The style sheet shows it where the whole name does not fit. @param {NameParts} parts */
function shortForm({ head, tail }) {
  return h("span.short", { "data-head": head, "data-tail": tail, "aria-hidden": "true" });
}

/**
 * On a wide screen, seats go clockwise: up the left side, and down the right.
 * @param {number} index
 * @param {number} seats
 */
function seatPlacement(index, seats) {
  const onLeft = Math.ceil(seats / 2);
  const [side, row, rows] =
    index < onLeft ? [-1, index, onLeft] : [1, index - onLeft, seats - onLeft];
  return { side, height: (side * (2 * row + 1 - rows)) / rows };
}
