// Teaches each rule of a first hand as it comes up. The play waits while a lesson is read.

/** @import { Lesson } from "../../../model/wording/lessons.js" */

import { withCardsAndNames } from "../../../felt/text.js";
import { $, button, draw, field, h } from "../../../lib/dom.js";
import { usesKeyboard } from "../../../lib/input.js";
import { setPreference } from "../../../lib/storage.js";
import { newsOf } from "../../../model/news.js";
import * as wording from "../../../model/wording/lessons.js";

/**
 * @param {TableClient} table
 * @returns {View & {restart: (position: Position) => void}}
 */
export function lessons(table) {
  const box = field("teach");
  /** @type {Set<string>} */
  const taught = new Set();
  /** The first is on show. @type {Lesson[]} */
  let waiting = [];
  /** @type {Lesson | undefined} */
  let shown;
  /** The turn that the last lesson about a turn was for. @type {number | undefined} */
  let turnTaught;

  /** @param {Lesson | undefined} lesson */
  function teach(lesson) {
    if (!lesson || !box.checked || taught.has(lesson.rule)) return;
    taught.add(lesson.rule);
    waiting.push(lesson);
    table.queue.hold();
  }

  /** @param {number} count */
  function dismiss(count) {
    waiting = waiting.slice(count);
    if (!waiting.length) table.queue.release();
    table.draw();
  }

  function finish() {
    box.checked = false;
    setPreference("lessons", "off");
  }

  function skip() {
    finish();
    dismiss(Infinity);
  }

  /** @param {Position} position @param {Lesson} lesson */
  const lessonCard = (position, { rule, text }) => [
    h("p", { "data-key": rule }, withCardsAndNames(text, position)),
    button(wording.labels.next, () => dismiss(1), { class: "primary", "data-key": `${rule} next` }),
    button(wording.labels.skip, skip, { "aria-label": wording.labels.skipAll }),
  ];

  /** @param {string | undefined} about */
  function pointAt(about) {
    $("felt").dataset.about = about ?? "";
    for (const pot of $("board").querySelectorAll(".pot")) {
      pot.toggleAttribute("data-taught", pot.getAttribute("data-pot") === about);
    }
  }

  return {
    restart(position) {
      taught.clear();
      turnTaught = undefined;
      waiting = [];
      // Begin with the deal, which has been shown already.
      const ofTheDeal = ["dressing", "turn_up", "turned_pot"];
      for (const news of table.history.news.filter(({ kind }) => ofTheDeal.includes(kind))) {
        if (!position.handIsOver) teach(wording.lessonFromNews(position, news));
      }
      dismiss(0);
    },

    onEvent(event) {
      const { position } = table;
      if (!position) return;
      if (event.type === "played") teach(wording.lessonFromRun(position));
      const news = newsOf(position, event);
      teach(news && wording.lessonFromNews(position, news));
      if (taught.has("out") && box.checked) finish();
    },

    draw(position) {
      const { turn, playable, sentCard } = table;
      // Whoever plays a card has done with the lessons on show.
      if (sentCard && waiting.length) return dismiss(Infinity);
      if (playable.length && !sentCard && turn?.id !== turnTaught) {
        turnTaught = turn?.id;
        teach(wording.lessonFromTurn(position, playable));
      }
      const [lesson] = waiting;
      draw($("lesson"), lesson && lessonCard(position, lesson));
      pointAt(lesson?.about);
      const free = document.activeElement?.matches("body, #hand *");
      if (lesson !== shown && free && usesKeyboard()) {
        // A lesson about the viewer's turn is answered with a card.
        const answer =
          lesson?.about || !playable.length ? "#lesson button" : "#hand [tabindex='0']";
        /** @type {HTMLElement | null} */ (document.querySelector(answer))?.focus();
      }
      shown = lesson;
    },
  };
}
