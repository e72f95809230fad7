// Your own cards, and the line above them that says what to do.

/** @import { HintFrame } from "../../../model/api-types.js" */

import { drawHand, heldCard } from "../../../felt/hand.js";
import { $, button, draw, h, markNames } from "../../../lib/dom.js";
import { usesKeyboard } from "../../../lib/input.js";
import { toast } from "../../../lib/toast.js";
import { t } from "../../../model/wording/catalogue.js";
import * as wording from "../../../model/wording/felt.js";

/** @param {TableClient} table @returns {View} */
export function hand(table) {
  /** The one card that Tab stops on. Arrow keys reach the rest. @type {Card | undefined} */
  let cursor;
  let turnSeen = 0;
  /** @type {HintFrame | undefined} */
  let hintSeen;

  const cards = () => (table.seat === null ? [] : (table.position?.hands[table.seat] ?? []));
  const focus = () => /** @type {HTMLElement | null} */ ($("hand").querySelector("[tabindex='0']"));

  /** @param {Card} card */
  function choose(card) {
    // The card already sent may have arrived, so allow another choice only while disconnected.
    if (table.sentCard && table.connection === "online") return;
    cursor = card;
    const reason = table.position && wording.whyNotPlayable(table, table.position, card);
    if (reason) return toast(markNames(reason, table.position?.players ?? []));
    table.queue.skipNextPause();
    table.sendReliably("play", { turn: table.turn?.id, card });
  }

  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const all = cards();
    if (!$("hand").contains(document.activeElement)) {
      // With the focus on nothing that uses them, the arrows go to the hand when it is your turn.
      const idle = document.activeElement?.matches("body, #felt button");
      if (!idle || !table.playable.length || !event.key.startsWith("Arrow")) return;
      event.preventDefault();
      focus()?.focus();
      return;
    }
    const at = all.indexOf(cursor ?? "");
    // Left and right go through every card; up and down through those that can be played.
    const choices = all.filter((card) => table.playable.includes(card));
    const next = {
      ArrowLeft: all.at(at - 1),
      ArrowRight: all[(at + 1) % all.length],
      ArrowUp: choices.findLast((card) => all.indexOf(card) < at) ?? choices.at(-1),
      ArrowDown: choices.find((card) => all.indexOf(card) > at) ?? choices[0],
      Home: all[0],
      End: all.at(-1),
    }[event.key];
    if (!next) return;
    event.preventDefault();
    cursor = next;
    table.draw();
    focus()?.focus();
  });

  /** @param {Position} position @param {Card} card */
  function cardButton(position, card) {
    const playable = table.playable.includes(card);
    return button(heldCard(position, card, playable), () => choose(card), {
      "data-key": `${position.hand} ${card}`,
      "data-playable": playable,
      "data-sent": card === table.sentCard,
      "data-hinted": playable && table.hint?.card === card && t("felt-advised"),
      tabindex: card === cursor ? 0 : -1,
    });
  }

  return {
    draw(position) {
      const { turn, playable, room, hint } = table;
      const mine = cards();
      const fresh = turn && playable.length > 0 && turn.id !== turnSeen;
      const hadFocus = $("hand").contains(document.activeElement);
      if (fresh) turnSeen = turn.id;
      if (fresh || !mine.includes(cursor ?? "")) {
        cursor = mine.find((card) => playable.includes(card)) ?? mine[0];
      }
      const advised = hint !== hintSeen && hint?.card;
      hintSeen = hint;
      if (advised) cursor = advised;
      drawHand(position, table.seat, (card) => cardButton(position, card));
      if (usesKeyboard()) {
        // Never take the focus from the chat box, a dialog or Step, where Enter means something
        // else.
        const idle = playable.length > 0 && document.activeElement === document.body;
        const free = hadFocus || (idle && (fresh || advised));
        if (free) focus()?.focus({ preventScroll: true });
      }

      const timed =
        playable.length === 1 && !table.sentCard && turn && room.autoplay.get(turn.seat);
      $("prompt").toggleAttribute("data-yours", playable.length > 0);
      draw(
        $("prompt"),
        markNames(wording.prompt(table, position), position.players),
        timed &&
          h("span.countdown", { "data-key": turn.id, vars: { time: `${table.waits.autoplay}ms` } }),
      );
    },
  };
}
