// Teaches each rule once, as it comes up. At a computer table the play waits while a lesson is read.
// In a room others are playing, so it goes on, and the viewer's own turn comes before any lesson.

/** @import { Lesson } from "../../../model/wording/lessons.js" */

import { withCardsAndNames } from "../../../felt/text.js";
import { $, button, draw, field, h } from "../../../lib/dom.js";
import { usesKeyboard } from "../../../lib/input.js";
import { preference, setPreference } from "../../../lib/storage.js";
import { newsOf } from "../../../model/news.js";
import { t } from "../../../model/wording/catalogue.js";
import * as wording from "../../../model/wording/lessons.js";
import { focusThePlay } from "./focus.js";

/** The rules that this browser has been taught, and the games whose lessons are over. */
function taught() {
  const names = preference("taught")?.split(",").filter(Boolean) ?? [];
  return names.includes("pope-joan") ? [...names, ...wording.POPE_JOANS_RULES] : names;
}

/** @param {string[]} names */
const remember = (names) => setPreference("taught", [...new Set([...taught(), ...names])].join());

/**
 * @param {TableClient} table
 * @returns {View & {restart: (position: Position) => void}}
 */
export function lessons(table) {
  const box = field("teach");
  const isRoom = table.position?.opened.kind === "room";
  /** Lessons about what has happened, the oldest first. @type {Lesson[]} */
  let waiting = [];
  /** @type {Lesson | undefined} */
  let shown;

  /** @param {Lesson | undefined} lesson @returns {lesson is Lesson} */
  const isWanted = (lesson) =>
    box.checked && lesson !== undefined && !taught().includes(lesson.rule);

  /** @param {Lesson | undefined} lesson */
  function teach(lesson) {
    if (!isWanted(lesson) || waiting.some(({ rule }) => rule === lesson.rule)) return;
    waiting.push(lesson);
    if (!isRoom) table.queue.hold();
  }

  /** @param {Lesson[]} read */
  function dismiss(read) {
    const rules = read.map(({ rule }) => rule);
    remember(rules);
    waiting = waiting.filter(({ rule }) => !rules.includes(rule));
    shown = undefined;
    if (!waiting.length) table.queue.release();
    table.draw();
  }

  /** @param {Position} position */
  function finish({ opened }) {
    box.checked = false;
    remember([opened.game]);
  }

  /** @param {Position} position */
  function skip(position) {
    finish(position);
    dismiss(waiting);
  }

  /** @param {Position} position */
  function teachTheDeal(position) {
    if (position.handIsOver || !position.counts.some(Boolean)) return;
    for (const lesson of wording.lessonsFromDeal(position, table.history.news)) teach(lesson);
  }

  /** @param {Position} position */
  function lessonToShow(position) {
    if (!table.playable.length) return waiting[0];
    const lesson = wording.lessonFromTurn(position, table.playable);
    return (!isRoom && waiting[0]) || (isWanted(lesson) ? lesson : undefined);
  }

  /** @param {Position} position @param {Lesson} lesson */
  function lessonCard(position, lesson) {
    const { rule, text } = lesson;
    return [
      h("p", { "data-key": rule }, withCardsAndNames(text, position)),
      button(t("lesson-next"), () => dismiss([lesson]), {
        class: "primary",
        "data-key": `${rule} next`,
      }),
      button(t("lesson-skip"), () => skip(position), { "aria-label": t("lesson-skip-all") }),
    ];
  }

  /** @param {string | undefined} about */
  function pointAt(about) {
    $("felt").dataset.about = about ?? "";
    for (const pot of $("board").querySelectorAll(".pot")) {
      pot.toggleAttribute("data-taught", pot.getAttribute("data-pot") === about);
    }
  }

  return {
    restart(position) {
      waiting = [];
      teachTheDeal(position);
      dismiss([]);
    },

    onEvent(event) {
      const { position } = table;
      if (!position) return;
      if (event.type === "dressed" && isRoom) waiting = [];
      if (event.type === "dealt") teachTheDeal(position);
      // In a room, a lesson that had to wait would be about cards that had gone. Its rule comes up again.
      if (event.type !== "dressed" && !(isRoom && waiting.length)) {
        if (event.type === "played") teach(wording.lessonFromRun(position));
        const news = newsOf(position, event);
        teach(news && wording.lessonFromNews(position, news));
      }
      // Someone who has not had a lead has not yet seen the whole game.
      const hasLed = taught().includes(wording.lessonOnLeading(position).rule);
      if (event.type === "hand_ended" && hasLed && box.checked) finish(position);
    },

    draw(position) {
      // Whoever plays a card has done with the lesson on show, and at a computer table with the rest.
      if (table.sentCard && shown) return dismiss(isRoom ? [shown] : [shown, ...waiting]);
      const lesson = table.sentCard ? undefined : lessonToShow(position);
      const focused = document.activeElement;
      const mayFocus = focused?.matches("body, #hand *, #prompt-actions *, #lesson *, #teach");
      draw($("lesson"), lesson && lessonCard(position, lesson));
      // A lesson about the viewer's turn is answered with a card.
      $("lesson").toggleAttribute("data-to-read", lesson !== undefined && lesson === waiting[0]);
      pointAt(lesson?.about);
      const hasChanged = lesson?.rule !== shown?.rule || !focused?.isConnected;
      if (hasChanged && mayFocus && usesKeyboard()) focusThePlay();
      shown = lesson;
    },
  };
}
