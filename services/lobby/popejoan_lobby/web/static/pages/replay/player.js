// The replay's controls, and the felt as they leave it.

import { bestGain, bestHand, headline, scoreSheet, settlementSheet } from "../../felt/accounts.js";
import { cardFace } from "../../felt/card.js";
import { bringCardsIntoSight, cardRow, drawFelt } from "../../felt/felt.js";
import { motionOf } from "../../felt/motion.js";
/** @import { Position } from "../../model/position.js" */
/** @import { Reel } from "../../model/reel.js" */
import { $, dialog, draw, field, h } from "../../lib/dom.js";
import { showScreen } from "../../lib/screens.js";
import { pauseBetween } from "../../model/tempo.js";
import { signed } from "../../model/wording/names.js";
import { shortName } from "../../model/wording/words.js";
import { chart } from "./chart.js";

// Slower than a live burst: here there is nothing to catch up with.
const LEISURE = 2;
const SHORTEST_PAUSE = 300;
const PAUSE_AFTER_A_HAND = 2500;

export class Player {
  #timer = 0;
  #reel;

  /** @param {Reel} reel */
  constructor(reel) {
    this.#reel = reel;
    const scrub = field("scrub");
    scrub.min = String(reel.first);
    scrub.max = String(reel.last);
    scrub.oninput = () => this.goTo(Number(scrub.value));
    $("back").onclick = () => this.goTo(reel.index - 1);
    $("forward").onclick = () => this.goTo(reel.index + 1);
    $("play").onclick = () => (this.#timer ? this.goTo(reel.index) : this.#play());
    $("show-scores").onclick = () => this.#showScores();
    document.onkeydown = ({ key, target }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const busy = target instanceof Element && target.closest("input, select, dialog");
      if (step && !busy) this.goTo(reel.index + step);
    };

    draw(
      $("jump"),
      reel.deals.map((value, index) => h("option", { value }, handLabel(reel.ending, index + 1))),
    );
    field("jump").onchange = () => this.goTo(Number(field("jump").value));
    const { position } = reel;
    const seats = position.seats.map((seat) =>
      h("option", { value: seat }, position.players[seat]?.name),
    );
    draw($("view"), h("option", { value: "" }, "All the cards"), seats);
    field("view").onchange = () => {
      reel.seat = field("view").value ? Number(field("view").value) : null;
      this.goTo(reel.index);
    };
  }

  /** The fragment of a link to what is on show. */
  get moment() {
    const { events, index, seat } = this.#reel;
    return `n=${events[index].n}${seat === null ? "" : `&seat=${seat}`}`;
  }

  /** Show what a link's fragment names: an event or a hand, and perhaps a seat. @param {string} fragment */
  follow(fragment) {
    const reel = this.#reel;
    const link = new URLSearchParams(fragment);
    reel.seat = reel.position.seats.find((seat) => String(seat) === link.get("seat")) ?? null;
    const atEvent = reel.events.findLastIndex(({ n }) => n <= Number(link.get("n")));
    this.goTo(atEvent >= 0 ? atEvent : (reel.deals[Number(link.get("hand")) - 1] ?? reel.deals[0]));
    bringCardsIntoSight();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** @param {number} index */
  goTo(index) {
    this.pause();
    this.#show(index);
  }

  #play() {
    const reel = this.#reel;
    const advance = () => {
      const [shown, next] = [reel.events[reel.index + 1], reel.events[reel.index + 2]];
      const pause =
        shown.type === "hand_ended"
          ? PAUSE_AFTER_A_HAND
          : next && LEISURE * pauseBetween(shown, next);
      this.#timer = next ? setTimeout(advance, Math.max(SHORTEST_PAUSE, pause)) : 0;
      this.#show(reel.index + 1);
    };
    if (reel.index === reel.last) reel.windTo(reel.first);
    advance();
  }

  /** @param {number} index */
  #show(index) {
    const reel = this.#reel;
    const event = index === reel.index + 1 && reel.events[index];
    const move = event && motionOf(reel.position, event);
    reel.windTo(index);
    this.#draw();
    if (move) move();
  }

  #draw() {
    const { position, index, seat, history, events, deals, toPlay } = this.#reel;
    showScreen("felt");
    drawFelt(position, toPlay);
    history.draw();
    const caption = history.lines.findLast(({ event }) => event.type !== "stopped")?.text;
    draw($("prompt"), caption);
    const own = seat === null ? [] : (position.hands[seat] ?? []);
    $("hand").hidden = seat === null;
    draw(
      $("hand"),
      own.map((card) => h("li", { "data-key": card }, cardFace(card))),
    );
    draw(
      $("hands"),
      seat === null &&
        position.seats.map((each) =>
          cardRow(shortName(position, each), position.hands[each] ?? []),
        ),
      seat === null && cardRow("Not dealt", position.spare ?? []),
    );
    draw($("chart"), chart(events, position));
    draw($("play"), this.#timer ? "Pause" : "Play");
    field("scrub").value = String(index);
    field("scrub").ariaValueText = `Hand ${position.hand}, event ${events[index].n}`;
    field("jump").value = String(deals[position.hand - 1]);
    field("view").value = String(seat ?? "");
  }

  #showScores() {
    const { position } = this.#reel;
    /** @param {number} hand */
    const open = (hand) => {
      const settled = position.settlements[hand - 1];
      draw($("settlement-over"), `Hand ${hand}`);
      draw($("settlement-title"), headline(position, settled));
      draw($("settlement-sheet"), settlementSheet(position, settled));
      dialog("settlement").showModal();
    };
    this.goTo(this.#reel.index);
    draw($("scores-sheet"), scoreSheet(position, open));
    dialog("scores").showModal();
  }
}

/** "4: North +29, the best" @param {Position} ending @param {number} hand */
function handLabel(ending, hand) {
  const settled = ending.settlements[hand - 1];
  if (!settled) return String(hand);
  const { seat, counters } = bestGain(settled);
  const best = hand === bestHand(ending)?.hand ? ", the best" : "";
  return `${hand}: ${shortName(ending, seat)} ${signed(counters)}${best}`;
}
