// Between hands: the settlement with its countdown, the score sheet and the result.

import { scoreSheet, settlementSheet } from "../../../felt/score-sheet.js";
import { siteUrl } from "../../../lib/api.js";
import { $, button, dialog, draw, h, markNames, verbatim } from "../../../lib/dom.js";
import { storedTable } from "../../../lib/storage.js";
import { reviewFragment } from "../../../model/links.js";
import { bestHand } from "../../../model/scores.js";
import { parts, t } from "../../../model/wording/catalogue.js";
import { playerName } from "../../../model/wording/common.js";
import * as wording from "../../../model/wording/felt.js";
import { formatSigned } from "../../../model/wording/format.js";
import { afterHand } from "../../../model/wording/room.js";
import { rematchButton } from "../room/rematch.js";
import { settlementCheck } from "./fairness.js";

const PAYMENT_ANIMATION_TIME = 1100;

/** @param {TableClient} table @returns {View} */
export function settlement(table) {
  const box = dialog("settlement");
  /** The hand whose settlement is shown. */
  let shown = 0;
  /** The last hand whose settlement has opened by itself. */
  let announced = 0;
  let paying = false;

  /** If people share this browser, the next page must be told which of them is reading. */
  const you = () =>
    table.seat !== null && storedTable(table.id).tickets.length > 1 ? `&you=${table.seat}` : "";
  /** @param {number} hand */
  const replayOf = (hand) => siteUrl(`r/${table.id}#hand=${hand}${you()}`);
  /** @param {number} [hand]  Otherwise it is of them all. */
  const reviewOf = (hand) =>
    siteUrl(`review/${table.id}${reviewFragment({ hand, seat: table.seat })}${you()}`);

  /** @param {Position} position */
  function bestHandLink(position) {
    const best = bestHand(position);
    if (!best) return null;
    const name = verbatim(playerName(best.seating, best.seat));
    const words = h(
      "span",
      {},
      parts("settlement-replay-best", { name, gain: formatSigned(best.counters), hand: best.hand }),
    );
    return h("a.standalone", { href: replayOf(best.hand), target: "_blank", rel: "opener" }, words);
  }

  $("show-scores").onclick = () => {
    if (table.position) drawScores(table.position);
    dialog("scores").showModal();
  };

  /** @param {Position} position */
  function drawScores(position) {
    draw($("scores-sheet"), scoreSheet(position, open));
    draw($("scores-best"), bestHandLink(position));
    $("scores-replay").setAttribute("href", replayOf(position.start.hand + 1));
    $("scores-review").setAttribute("href", reviewOf());
    $("scores-replay").hidden = $("scores-review").hidden = !position.settlements.length;
  }

  /** @param {number} hand */
  function open(hand) {
    shown = hand;
    if (table.position) drawSettlement(table.position);
    if (!box.open) box.showModal();
    box.querySelector("h2")?.focus();
    // Do not focus Rematch: a stray Enter would leave the page before the result is read.
    if (!box.hasAttribute("data-final"))
      $("settlement-actions").querySelector("button")?.focus({ preventScroll: true });
  }

  /** The button for the next hand or a rematch. @param {Position} position */
  function nextButton(position) {
    const { seat, room } = table;
    if (seat === null || !position.handIsOver || room.expired) return null;
    if (position.winners.length) return rematchButton(table);
    const label = t(position.opened.kind === "room" ? "felt-next-hand" : "felt-next-deal");
    const next = () => {
      table.queue.skipNextPause();
      table.sendReliably("next", { hand: position.hand });
    };
    const ready = room.ready.has(seat) || table.pendingCommand?.hand === position.hand;
    // The button stays when pressed, or a second tap would land on the button beside it.
    return button(ready ? t("felt-ready") : label, () => ready || next(), {
      class: ready ? "next" : "next primary",
      "aria-disabled": ready && "true",
    });
  }

  /** @param {Position} position */
  function drawSettlement(position) {
    const settled = position.settlementOf(shown);
    if (!settled) return box.close();
    const { players } = settled.seating;
    const latest = shown === position.hand;
    const final = latest && position.winners.length > 0;
    box.toggleAttribute("data-final", final);
    const [overline, title] = final
      ? [wording.handAndHeadline(settled), wording.result(position)]
      : [wording.handTitle(shown, position.opened), wording.headline(settled)];
    draw($("settlement-overline"), markNames(overline, final ? players : []));
    draw($("settlement-title"), markNames(title, players));
    draw($("settlement-check"), settlementCheck(table, position, shown));
    draw($("settlement-sheet"), settlementSheet(position, settled));
    $("settlement-replay").setAttribute("href", replayOf(final ? position.start.hand + 1 : shown));
    // In the middle of a match, the others are waiting for the next hand.
    $("settlement-review").hidden = !final && position.opened.kind === "room";
    $("settlement-review").setAttribute("href", reviewOf(final ? undefined : shown));
    const outlook = afterHand(table, position);
    draw(
      $("settlement-outlook"),
      latest && (outlook ? markNames(outlook, position.players) : final && bestHandLink(position)),
    );
    draw($("settlement-actions"), latest && nextButton(position));
  }

  return {
    onEvent(event) {
      if (event.type === "dressed" && shown === event.hand - 1) box.close();
      if (event.type !== "hand_ended" || document.hidden) return;
      // Open the dialog after the counters' animation, so that a late tap on a card does not hit
      // it.
      paying = true;
      setTimeout(() => {
        paying = false;
        table.draw();
      }, PAYMENT_ANIMATION_TIME);
    },

    draw(position) {
      const isSettled = position.handIsOver && !paying;
      const isFree = !table.queue.isHeld && document.body.dataset.screen === "felt";
      if (isSettled && isFree && announced < position.hand) {
        announced = position.hand;
        // Do not interrupt typing: the same buttons are on the felt.
        if (document.activeElement !== $("chat-text")) open(position.hand);
      }
      if (box.open) drawSettlement(position);
      if (dialog("scores").open) drawScores(position);
      const words = position.winners.length
        ? wording.resultSentence(position)
        : afterHand(table, position, { brief: true });
      draw(
        $("between-hands"),
        isSettled && [
          h(
            "p",
            { "data-result": position.winners.length > 0 },
            markNames(words, position.players),
          ),
          button(t("felt-settlement"), () => open(position.hand)),
          nextButton(position),
        ],
      );
    },
  };
}
