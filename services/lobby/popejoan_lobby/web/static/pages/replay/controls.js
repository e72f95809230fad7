// The replay's controls: stepping, playing, and the score sheet.

/** @import { Moment } from "../../model/links.js" */
/** @import { Timeline } from "../../model/timeline.js" */

import { prepareAnimation } from "../../felt/animation.js";
import { scrollToFelt } from "../../felt/felt.js";
import { scoreSheet, settlementSheet } from "../../felt/score-sheet.js";
import { $, dialog, draw, field, h, markNames } from "../../lib/dom.js";
import { pauseBetween } from "../../model/pacing.js";
import { t } from "../../model/wording/catalogue.js";
import { handTitle, headline } from "../../model/wording/felt.js";
import * as wording from "../../model/wording/replay.js";
import { drawPosition } from "./position.js";

// Pauses are this many times those of a live table, which has to keep up with the server.
const SLOWDOWN = 2;
const SHORTEST_PAUSE = 300;
// Long enough to read why a pot was won, a run stopped or a hand ended.
const PAUSE_TO_READ = 2500;
const EVENTS_TO_READ = ["claimed", "stopped", "hand_ended"];

export class ReplayControls {
  #timer = 0;
  #timeline;
  #onMove;

  /** @param {Timeline} timeline @param {() => void} onMove */
  constructor(timeline, onMove) {
    this.#onMove = onMove;
    this.#timeline = timeline;
    const slider = field("slider");
    slider.min = String(timeline.first);
    slider.max = String(timeline.last);
    slider.oninput = () => this.goTo(Number(slider.value));
    $("back").onclick = () => this.goTo(timeline.index - 1);
    $("forward").onclick = () => this.goTo(timeline.index + 1);
    $("play").onclick = () => (this.#timer ? this.goTo(timeline.index) : this.#play());
    $("show-scores").onclick = () => this.#showScores();
    document.onkeydown = ({ key, target, altKey, metaKey }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const busy = target instanceof Element && target.closest("input, select, dialog");
      // Alt or Command with an arrow goes back or forward a page.
      if (step && !busy && !altKey && !metaKey) this.goTo(timeline.index + step);
    };

    const { finalPosition } = timeline;
    const hands = [...timeline.deals].map(([hand, value]) =>
      h("option", { value }, wording.handOption(finalPosition, hand)),
    );
    draw($("hand-select"), hands);
    field("hand-select").onchange = () => this.goTo(Number(field("hand-select").value));
    const seats = finalPosition.seats.map((seat) =>
      h("option", { value: seat, translate: "no" }, wording.holdersOfSeat(finalPosition, seat)),
    );
    draw($("view"), h("option", { value: "" }, t("replay-all-cards")), seats);
    field("view").onchange = () => {
      timeline.seat = field("view").value ? Number(field("view").value) : null;
      this.goTo(timeline.index);
    };
  }

  /** @param {Moment} moment */
  goToMoment(moment) {
    this.#timeline.seekMoment(moment);
    this.goTo(this.#timeline.index);
    scrollToFelt();
  }

  /** Stop playing and listening to keys, before another log is opened. */
  close() {
    this.#pause();
    document.onkeydown = null;
    $("review").hidden = true;
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** @param {number} index */
  goTo(index) {
    this.#pause();
    this.#show(index);
  }

  #play() {
    const timeline = this.#timeline;
    const advance = () => {
      const [shown, next] = timeline.events.slice(timeline.index + 1, timeline.index + 3);
      const pause = EVENTS_TO_READ.includes(shown.type)
        ? PAUSE_TO_READ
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
    const { position, seat, events, deals } = timeline;
    drawPosition(timeline);
    draw($("play"), t(this.#timer ? "common-pause" : "replay-play"));
    field("slider").value = String(timeline.index);
    field("slider").ariaValueText = t("replay-slider", {
      hand: position.hand,
      event: `${events[timeline.index].n}`,
    });
    field("hand-select").value = String(deals.get(position.hand));
    field("view").value = String(seat ?? "");
    if (move) move();
    this.#onMove();
  }

  #showScores() {
    const position = this.#timeline.finalPosition;
    /** @param {number} hand */
    const open = (hand) => {
      const settled = position.settlementOf(hand);
      if (!settled) return;
      draw($("settlement-overline"), handTitle(hand, position.opened));
      draw($("settlement-title"), markNames(headline(settled), settled.seating.players));
      draw($("settlement-sheet"), settlementSheet(position, settled));
      dialog("settlement").showModal();
    };
    this.goTo(this.#timeline.index);
    draw($("scores-sheet"), scoreSheet(position, open));
    dialog("scores").showModal();
  }
}
