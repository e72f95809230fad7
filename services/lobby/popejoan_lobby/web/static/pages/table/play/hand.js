// Your own cards, and the line above them that says what to do.

/** @import { Position } from "../../../model/position.js" */
/** @import { Card } from "../../../model/game-types.js" */
/** @import { TableClient, View } from "../client.js" */

import { cardFace } from "../../../felt/card.js";
import { $, button, draw, h, screenReaderText } from "../../../lib/dom.js";
import { toast } from "../../../lib/toast.js";
import * as wording from "../../../model/wording/felt.js";

/** @param {TableClient} table @returns {View} */
export function hand(table) {
  /** The one card that Tab stops on. Arrow keys reach the rest. @type {Card | undefined} */
  let cursor;
  let turnSeen = 0;
  /** Move the focus only for keyboard users. On a touch screen its ring would look like a hint. */
  let byKeyboard = false;
  addEventListener("keydown", () => {
    byKeyboard = true;
  });
  addEventListener("pointerdown", () => {
    byKeyboard = false;
  });

  const cards = () => (table.seat === null ? [] : (table.position?.hands[table.seat] ?? []));
  const focus = () => $("hand").querySelector("button[tabindex='0']");

  /** @param {Card} card */
  function choose(card) {
    // The card already sent may have arrived, so allow another choice only while disconnected.
    if (table.sentCard && table.connection === "online") return;
    cursor = card;
    const reason = table.position && wording.whyNotPlayable(table, table.position, card);
    if (reason) return toast(reason);
    table.queue.skipNextPause();
    table.sendReliably("play", { turn: table.turn?.id, card });
  }

  $("hand").addEventListener("keydown", (event) => {
    const all = cards();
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
    /** @type {HTMLElement | null} */ (focus())?.focus();
  });

  /** @param {Position} position @param {Card} card */
  function cardButton(position, card) {
    const playable = table.playable.includes(card);
    const pots = position.potsWonBy(card);
    const counters = pots.reduce((sum, pot) => sum + position.pots[pot], 0);
    const face = [
      cardFace(card),
      pots.length > 0 && h("span.counter", { "aria-hidden": "true" }, counters),
      pots.length > 0 && screenReaderText(wording.spoken.wins(pots)),
      playable && screenReaderText(wording.spoken.playable),
    ];
    return button(face, () => choose(card), {
      "data-key": `${position.hand} ${card}`,
      "data-playable": playable,
      "data-sent": card === table.sentCard,
      "data-hinted": playable && table.hint?.card === card,
      tabindex: card === cursor ? 0 : -1,
    });
  }

  return {
    draw(position) {
      const { turn, playable, room } = table;
      const mine = cards();
      const fresh = turn && playable.length > 0 && turn.id !== turnSeen;
      const hadFocus = $("hand").contains(document.activeElement);
      if (fresh) turnSeen = turn.id;
      if (fresh || !mine.includes(cursor ?? "")) {
        cursor = mine.find((card) => playable.includes(card)) ?? mine[0];
      }
      draw(
        $("hand"),
        mine.map((card) => cardButton(position, card)),
      );
      $("hand").hidden = table.seat === null;
      if (byKeyboard && (fresh || hadFocus || table.hint)) {
        // Never take the focus from the chat box, a dialog or Step, where Enter means something
        // else.
        const free = hadFocus || document.activeElement?.matches("body, #hint *");
        if (free) /** @type {HTMLElement | null} */ (focus())?.focus({ preventScroll: true });
      }

      const timed =
        playable.length === 1 && !table.sentCard && turn && room.autoplay.get(turn.seat);
      $("prompt").toggleAttribute("data-yours", playable.length > 0);
      draw(
        $("prompt"),
        wording.prompt(table, position),
        timed &&
          h("span.countdown", { "data-key": turn.id, vars: { time: `${table.waits.autoplay}ms` } }),
      );
    },
  };
}
