// The replay's controls, and the drawing of the position that they select.

/** @import { Timeline } from "../../model/timeline.js" */

import { prepareAnimation } from "../../felt/animation.js";
import { cardFace } from "../../felt/card.js";
import { cardRow, drawFelt, drawHistory, scrollCardsIntoView } from "../../felt/felt.js";
import { scoreSheet, settlementSheet } from "../../felt/score-sheet.js";
import { $, dialog, draw, field, h } from "../../lib/dom.js";
import { showScreen } from "../../lib/screens.js";
import { pauseBetween } from "../../model/pacing.js";
import { shortName } from "../../model/wording/common.js";
import { handTitle, headline } from "../../model/wording/felt.js";
import * as wording from "../../model/wording/replay.js";
import { chart } from "./chart.js";

// Pauses are this many times those of a live table, which has to keep up with the server.
const SLOWDOWN = 2;
const SHORTEST_PAUSE = 300;
const PAUSE_AFTER_A_HAND = 2500;

export class ReplayControls {
  #timer = 0;
  #timeline;

  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.#timeline = timeline;
    const slider = field("slider");
    slider.min = String(timeline.first);
    slider.max = String(timeline.last);
    slider.oninput = () => this.goTo(Number(slider.value));
    $("back").onclick = () => this.goTo(timeline.index - 1);
    $("forward").onclick = () => this.goTo(timeline.index + 1);
    $("play").onclick = () => (this.#timer ? this.goTo(timeline.index) : this.#play());
    $("show-scores").onclick = () => this.#showScores();
    document.onkeydown = ({ key, target }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const busy = target instanceof Element && target.closest("input, select, dialog");
      if (step && !busy) this.goTo(timeline.index + step);
    };

    draw(
      $("hand-select"),
      timeline.deals.map((value, index) =>
        h("option", { value }, wording.handOption(timeline.finalPosition, index + 1)),
      ),
    );
    field("hand-select").onchange = () => this.goTo(Number(field("hand-select").value));
    const { position } = timeline;
    const seats = position.seats.map((seat) =>
      h("option", { value: seat }, position.players[seat]?.name),
    );
    draw($("view"), h("option", { value: "" }, wording.labels.allCards), seats);
    field("view").onchange = () => {
      timeline.seat = field("view").value ? Number(field("view").value) : null;
      this.goTo(timeline.index);
    };
  }

  /** The fragment of a link to the current event and view. */
  get fragment() {
    const { events, index, seat } = this.#timeline;
    return `n=${events[index].n}${seat === null ? "" : `&seat=${seat}`}`;
  }

  /**
   * Show what a link's fragment names: an event or a hand, and perhaps a seat.
   * @param {string} fragment
   */
  goToFragment(fragment) {
    const timeline = this.#timeline;
    const link = new URLSearchParams(fragment);
    timeline.seat =
      timeline.position.seats.find((seat) => String(seat) === link.get("seat")) ?? null;
    const atEvent = timeline.events.findLastIndex(({ n }) => n <= Number(link.get("n")));
    this.goTo(
      atEvent >= 0 ? atEvent : (timeline.deals[Number(link.get("hand")) - 1] ?? timeline.deals[0]),
    );
    scrollCardsIntoView();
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
    const timeline = this.#timeline;
    const advance = () => {
      const [shown, next] = [
        timeline.events[timeline.index + 1],
        timeline.events[timeline.index + 2],
      ];
      const pause =
        shown.type === "hand_ended"
          ? PAUSE_AFTER_A_HAND
          : next && SLOWDOWN * pauseBetween(shown, next);
      this.#timer = next ? setTimeout(advance, Math.max(SHORTEST_PAUSE, pause)) : 0;
      this.#show(timeline.index + 1);
    };
    if (timeline.index === timeline.last) timeline.seek(timeline.first);
    advance();
  }

  /** @param {number} index */
  #show(index) {
    const timeline = this.#timeline;
    const event = index === timeline.index + 1 && timeline.events[index];
    const move = event && prepareAnimation(timeline.position, event);
    timeline.seek(index);
    this.#draw();
    if (move) move();
  }

  #draw() {
    const { position, index, seat, history, events, deals, toPlay } = this.#timeline;
    showScreen("felt");
    drawFelt(position, toPlay);
    drawHistory(history);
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
      seat === null && cardRow(wording.labels.notDealt, position.spare ?? []),
    );
    draw($("chart"), chart(events, position));
    draw($("play"), this.#timer ? wording.labels.pause : wording.labels.play);
    field("slider").value = String(index);
    field("slider").ariaValueText = wording.sliderValue(position.hand, events[index].n);
    field("hand-select").value = String(deals[position.hand - 1]);
    field("view").value = String(seat ?? "");
  }

  #showScores() {
    const { position } = this.#timeline;
    /** @param {number} hand */
    const open = (hand) => {
      const settled = position.settlements[hand - 1];
      draw($("settlement-overline"), handTitle(hand));
      draw($("settlement-title"), headline(position, settled));
      draw($("settlement-sheet"), settlementSheet(position, settled));
      dialog("settlement").showModal();
    };
    this.goTo(this.#timeline.index);
    draw($("scores-sheet"), scoreSheet(position, open));
    dialog("scores").showModal();
  }
}
