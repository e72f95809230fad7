// Between hands: the settlement with its countdown, the score sheet, the result and the rematch.

import { bestHand, headline, scoreSheet, settlementSheet } from "../../../felt/accounts.js";
/** @import { Position } from "../../../model/position.js" */
/** @import { Table, View } from "../table.js" */
import { address } from "../../../lib/api.js";
import { $, button, dialog, draw, h } from "../../../lib/dom.js";
import { keep, keepTicket, kept } from "../../../lib/keeps.js";
import { listed, signed } from "../../../model/wording/names.js";
import { result } from "../../../model/wording/words.js";

const PAYING_TIME = 1100;

/** @param {Table} table @returns {View} */
export function settlement(table) {
  const box = dialog("settlement");
  /** The hand whose settlement is on show. */
  let shown = 0;
  /** The last hand whose settlement has opened by itself. */
  let announced = 0;
  let paying = false;
  let wantsRematch = false;

  /** @param {number} hand */
  const replayOf = (hand) => address(`r/${table.id}#hand=${hand}`);

  /** @param {Position} position */
  function bestHandLink(position) {
    const best = bestHand(position);
    if (!best) return null;
    const who = h("bdi", {}, position.name(best.seat));
    const feat = ` ${signed(best.counters)} in hand\u00a0${best.hand}`;
    return h(
      "a.alone",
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
    const { ticket, seat, company } = table;
    if (!wantsRematch || !company.rematch || !ticket || seat === null) return;
    wantsRematch = false;
    const { key, offered } = ticket;
    const next = company.rematch.table;
    // No nonce yet: the next page makes one when it has seen the new commitment.
    const fresh = { key, invite: key, name: position.name(seat), offered };
    keepTicket(next, kept(next).tickets.find((other) => other.key === key) ?? fresh);
    keep(next, (room) =>
      Object.assign(room, { expected: position.players.map((player) => player?.name) }),
    );
    location.assign(address(`t/${next}`));
  }

  /** What can be done now that the hand is over. @param {Position} position */
  function wayOn(position) {
    const { seat, company } = table;
    if (seat === null || !position.handIsOver || company.expired) return null;
    if (position.winners.length) {
      const rematch = () => {
        wantsRematch = true;
        table.insist("rematch");
      };
      return button(company.rematch ? "Join the rematch" : "Rematch", rematch, {
        class: "primary",
      });
    }
    const label = position.opened.kind === "room" ? "Next hand" : "Next deal";
    const next = () => table.insist("next", { hand: position.hand });
    const ready = company.ready.has(seat) || table.insisted?.hand === position.hand;
    // It keeps its place, or a second tap would land on the button beside it.
    return button(ready ? "Ready" : label, () => ready || next(), {
      class: ready ? "next" : "next primary",
      "aria-disabled": ready && "true",
    });
  }

  /** @param {Position} position */
  function outlook(position, { briefly = false } = {}) {
    const { company } = table;
    if (company.rematch) return `${position.name(company.rematch.by)} has called for a rematch.`;
    if (!position.handIsOver || position.winners.length) return "";
    if (position.opened.kind !== "room" || company.expired) return "";
    const seconds = Math.ceil((company.waitingSince() + table.waits.deal - table.now) / 1000);
    const awaited = position.seats
      .filter((seat) => !position.players[seat]?.computer && !company.ready.has(seat))
      .filter((seat) => seat !== table.seat && !company.isCovered(seat, position.hand))
      .map((seat) => position.name(seat) + (table.connected.includes(seat) ? "" : " (away)"));
    const sooner = awaited.length && !briefly ? ` Waiting for ${listed(awaited)}.` : "";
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
    draw($("settlement-over"), final ? `${hand}: ${headline(position, settled)}` : hand);
    draw($("settlement-title"), final ? result(position) : headline(position, settled));
    draw($("settlement-sheet"), settlementSheet(position, settled));
    $("settlement-replay").setAttribute("href", replayOf(final ? 1 : shown));
    draw(
      $("settlement-outlook"),
      latest && (outlook(position) || (final && bestHandLink(position))),
    );
    draw($("settlement-actions"), latest && wayOn(position));
  }

  return {
    happened(event) {
      if (event.type === "dressed" && shown === event.hand - 1) box.close();
      if (event.type !== "hand_ended" || document.hidden) return;
      // Let the counters land first, and let a tap that was meant for a card pass.
      paying = true;
      setTimeout(() => {
        paying = false;
        table.draw();
      }, PAYING_TIME);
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
        $("between"),
        position.handIsOver &&
          !paying && [
            h("p", { "data-result": position.winners.length > 0 }, words),
            button("Settlement", () => open(position.hand)),
            wayOn(position),
          ],
      );
    },
  };
}
