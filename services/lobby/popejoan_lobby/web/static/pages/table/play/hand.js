// Your own cards, and the line above them that says what is wanted of you.

import { cardFace } from "../../../felt/card.js";
import { potsFor } from "../../../felt/felt.js";
/** @import { Position } from "../../../model/position.js" */
/** @import { Card } from "../../../model/types.js" */
/** @import { TableClient, View } from "../client.js" */
import { $, button, draw, h, screenReaderText } from "../../../lib/dom.js";
import { toast } from "../../../lib/toast.js";
import { does } from "../../../model/wording/felt.js";
import { capitalised, cardName, formatList } from "../../../model/wording/format.js";

/** What the table is waiting for, in a sentence. @param {TableClient} table @param {Position} position */
export function prompt(table, position) {
  const { turn, playable, sentCard } = table;
  if (table.room.expired) return "This room has expired.";
  if (!turn) return "";
  if (sentCard) return `Sending the ${cardName(sentCard)}…`;
  if (!playable.length) {
    const name = turn.seat === table.seat ? "The computer in your seat" : position.name(turn.seat);
    return `${name} to ${position.isLead ? "lead" : "play"}.${absence(table, position, turn.seat)}`;
  }
  if (playable.length > 1) {
    const any = playable.length === position.counts[turn.seat];
    return `Your lead: start a run with ${any ? "any" : "a raised"} card.`;
  }
  return `Your ${position.isLead ? "lead" : "turn"}: play the ${cardName(playable[0])}.`;
}

/** So that nobody gives up on a game that has only to wait out its minute.
 * @param {TableClient} table @param {Position} position @param {number} seat */
function absence({ room, connected, waits, now, seat: own }, position, seat) {
  const covered = position.players[seat]?.computer || room.hasStandIn(seat, position.hand);
  const playedForThem = !position.isLead && room.autoplay.get(seat);
  if (own === null || connected.includes(seat) || covered || playedForThem) return "";
  const seconds = Math.ceil((room.waitingSince(seat) + waits.stand_in - now) / 1000);
  return seconds > 0 ? ` They are away: a computer can stand in after ${seconds}\u00a0s.` : "";
}

/** @param {TableClient} table @returns {View} */
export function hand(table) {
  /** The one card that Tab stops on. Arrow keys reach the rest. @type {Card | undefined} */
  let cursor;
  let turnSeen = 0;
  /** Only a keyboard needs the focus brought to it. To a finger, its ring would be a false hint. */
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
    // The first card may well have arrived. Only a link known to be down allows a change of mind.
    if (table.sentCard && table.state === "online") return;
    cursor = card;
    const objection = table.position && whyNot(table, table.position, card);
    if (objection) toast(objection);
    else table.sendReliably("play", { turn: table.turn?.id, card });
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
  function held(position, card) {
    const playable = table.playable.includes(card);
    const pots = potsFor(position, card);
    const counters = pots.reduce((sum, pot) => sum + position.pots[pot], 0);
    const face = [
      cardFace(card),
      pots.length > 0 && h("span.counter", { "aria-hidden": "true" }, counters),
      pots.length > 0 && screenReaderText(`, wins ${formatList(pots.map(capitalised))}`),
      playable && screenReaderText(", playable"),
    ];
    return button(face, () => choose(card), {
      "data-key": `${position.hand} ${card}`,
      "data-playable": playable,
      "data-sent": card === table.sentCard,
      "data-hinted": playable && table.hint?.turn === table.turn?.id && table.hint?.card === card,
      tabindex: card === cursor ? 0 : -1,
    });
  }

  return {
    onFrame(frame) {
      // A second tap on a card that has already gone needs no telling off.
      const watching = table.seat === null;
      if (frame.type === "error" && frame.code !== "stale_turn" && !watching) toast(frame.message);
    },

    draw(position) {
      const { turn, playable, room } = table;
      const mine = cards();
      const fresh = turn && playable.length > 0 && turn.id !== turnSeen;
      const advised = table.hint?.turn === turn?.id && table.hint;
      const hadFocus = $("hand").contains(document.activeElement);
      if (fresh) turnSeen = turn.id;
      if (fresh || !mine.includes(cursor ?? "")) {
        cursor = mine.find((card) => playable.includes(card)) ?? mine[0];
      }
      draw(
        $("hand"),
        mine.map((card) => held(position, card)),
      );
      $("hand").hidden = table.seat === null;
      if (byKeyboard && (fresh || hadFocus || advised)) {
        // Never away from the chat box, a dialog or Step, where Enter means something else.
        const free = hadFocus || document.activeElement?.matches("body, #hint *");
        if (free) /** @type {HTMLElement | null} */ (focus())?.focus({ preventScroll: true });
      }

      const timed =
        playable.length === 1 && !table.sentCard && turn && room.autoplay.get(turn.seat);
      $("prompt").toggleAttribute("data-yours", playable.length > 0);
      draw(
        $("prompt"),
        prompt(table, position),
        timed &&
          h("span.countdown", { "data-key": turn.id, vars: { time: `${table.waits.autoplay}ms` } }),
      );
    },
  };
}

/** Read off the server's list of playable cards. @param {TableClient} table @param {Position} position @param {Card} card */
function whyNot(table, position, card) {
  const { turn, playable } = table;
  if (playable.includes(card)) return null;
  if (position.handIsOver) return "This hand is over.";
  if (!turn) return table.room.expired ? "This room has expired." : "It is not your turn yet.";
  if (turn.seat !== table.seat) {
    const reason = position.isLead ? "the lead" : "the next card of the run";
    return `It is not your turn: ${does(position, turn.seat, "have")} ${reason}.`;
  }
  if (!playable.length) return "A computer is playing for you. Take your seat back first.";
  if (!position.isLead)
    return `The run needs the ${cardName(playable[0])}. You hold it, so you must play it.`;
  const lowest = playable.find((other) => other[1] === card[1]) ?? playable[0];
  return `A lead must be your lowest card of its suit: here, the ${cardName(lowest)}.`;
}
