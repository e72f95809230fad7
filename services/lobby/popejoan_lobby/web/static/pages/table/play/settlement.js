// Between hands: the settlement with its countdown, the score sheet, the result and the rematch.

import { bestHand, headline, scoreSheet, settlementSheet } from "../../../felt/score-sheet.js";
/** @import { Position } from "../../../model/position.js" */
/** @import { TableClient, View } from "../client.js" */
import { siteUrl } from "../../../lib/api.js";
import { $, button, dialog, draw, h } from "../../../lib/dom.js";
import { storedTable, storeTicket, updateStoredTable } from "../../../lib/storage.js";
import { result } from "../../../model/wording/felt.js";
import { formatList, formatSigned } from "../../../model/wording/format.js";

const PAYMENT_ANIMATION_TIME = 1100;

/** @param {TableClient} table @returns {View} */
export function settlement(table) {
  const box = dialog("settlement");
  /** The hand whose settlement is on show. */
  let shown = 0;
  /** The last hand whose settlement has opened by itself. */
  let announced = 0;
  let paying = false;
  let wantsRematch = false;

  /** @param {number} hand */
  const replayOf = (hand) => siteUrl(`r/${table.id}#hand=${hand}`);

  /** @param {Position} position */
  function bestHandLink(position) {
    const best = bestHand(position);
    if (!best) return null;
    const who = h("bdi", {}, position.name(best.seat));
    const feat = ` ${formatSigned(best.counters)} in hand\u00a0${best.hand}`;
    return h(
      "a.standalone",
      { href: replayOf(best.hand), target: "_blank" },
      h("span", {}, "Replay the best hand: ", who, feat),
    );
  }

  $("show-scores").onclick = () => {
    if (table.position) drawScores(table.position);
    dialog("scores").showModal();
  };

  /** @param {Position} position */
  function drawScores(position) {
    draw($("scores-sheet"), scoreSheet(position, open));
    draw($("scores-best"), bestHandLink(position));
    $("scores-replay").setAttribute("href", replayOf(1));
    $("scores-replay").hidden = !position.settlements.length;
  }

  /** @param {number} hand */
  function open(hand) {
    shown = hand;
    if (table.position) drawSettlement(table.position);
    if (!box.open) box.showModal();
    box.querySelector("h2")?.focus();
    // Not onto Rematch, where one Enter too many would leave the result unread.
    if (!box.hasAttribute("data-final"))
      $("settlement-actions").querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {Position} position */
  function followRematch(position) {
    const { ticket, seat, room } = table;
    if (!wantsRematch || !room.rematch || !ticket || seat === null) return;
    wantsRematch = false;
    const { key, offered } = ticket;
    const next = room.rematch.table;
    // No nonce yet: the next page makes one when it has seen the new commitment.
    const fresh = { key, invite: key, name: position.name(seat), offered };
    storeTicket(next, storedTable(next).tickets.find((other) => other.key === key) ?? fresh);
    updateStoredTable(next, (room) =>
      Object.assign(room, { expected: position.players.map((player) => player?.name) }),
    );
    location.assign(siteUrl(`t/${next}`));
  }

  /** What can be done now that the hand is over. @param {Position} position */
  function nextButton(position) {
    const { seat, room } = table;
    if (seat === null || !position.handIsOver || room.expired) return null;
    if (position.winners.length) {
      const rematch = () => {
        wantsRematch = true;
        table.sendReliably("rematch");
      };
      return button(room.rematch ? "Join the rematch" : "Rematch", rematch, {
        class: "primary",
      });
    }
    const label = position.opened.kind === "room" ? "Next hand" : "Next deal";
    const next = () => table.sendReliably("next", { hand: position.hand });
    const ready = room.ready.has(seat) || table.pendingCommand?.hand === position.hand;
    // It keeps its place, or a second tap would land on the button beside it.
    return button(ready ? "Ready" : label, () => ready || next(), {
      class: ready ? "next" : "next primary",
      "aria-disabled": ready && "true",
    });
  }

  /** @param {Position} position */
  function outlook(position, { briefly = false } = {}) {
    const { room } = table;
    if (room.rematch) return `${position.name(room.rematch.by)} has called for a rematch.`;
    if (!position.handIsOver || position.winners.length) return "";
    if (position.opened.kind !== "room" || room.expired) return "";
    const seconds = Math.ceil((room.waitingSince() + table.waits.deal - table.now) / 1000);
    const awaited = position.seats
      .filter((seat) => !position.players[seat]?.computer && !room.ready.has(seat))
      .filter((seat) => seat !== table.seat && !room.hasStandIn(seat, position.hand))
      .map((seat) => position.name(seat) + (table.connected.includes(seat) ? "" : " (away)"));
    const sooner = awaited.length && !briefly ? ` Waiting for ${formatList(awaited)}.` : "";
    return `Next deal in ${Math.max(0, seconds)}\u00a0s.${sooner}`;
  }

  /** @param {Position} position */
  function drawSettlement(position) {
    const settled = position.settlements[shown - 1];
    if (!settled) return box.close();
    const latest = shown === position.hand;
    const final = latest && position.winners.length > 0;
    const hand = `Hand ${shown}`;
    box.toggleAttribute("data-final", final);
    draw($("settlement-overline"), final ? `${hand}: ${headline(position, settled)}` : hand);
    draw($("settlement-title"), final ? result(position) : headline(position, settled));
    draw($("settlement-sheet"), settlementSheet(position, settled));
    $("settlement-replay").setAttribute("href", replayOf(final ? 1 : shown));
    draw(
      $("settlement-outlook"),
      latest && (outlook(position) || (final && bestHandLink(position))),
    );
    draw($("settlement-actions"), latest && nextButton(position));
  }

  return {
    onEvent(event) {
      if (event.type === "dressed" && shown === event.hand - 1) box.close();
      if (event.type !== "hand_ended" || document.hidden) return;
      // Let the counters land first, and let a tap that was meant for a card pass.
      paying = true;
      setTimeout(() => {
        paying = false;
        table.draw();
      }, PAYMENT_ANIMATION_TIME);
    },

    draw(position) {
      followRematch(position);
      if (
        position.handIsOver &&
        announced < position.hand &&
        !paying &&
        document.body.dataset.screen === "felt"
      ) {
        announced = position.hand;
        // Not over someone's typing: the same choices stand on the felt.
        if (document.activeElement !== $("chat-text")) open(position.hand);
      }
      if (box.open) drawSettlement(position);
      if (dialog("scores").open) drawScores(position);
      const words = position.winners.length
        ? `${result(position)}.`
        : outlook(position, { briefly: true });
      draw(
        $("between-hands"),
        position.handIsOver &&
          !paying && [
            h("p", { "data-result": position.winners.length > 0 }, words),
            button("Settlement", () => open(position.hand)),
            nextButton(position),
          ],
      );
    },
  };
}
