// Draws one hand's settlement, and the score sheet.

/** @import { Settlement } from "../model/position.js" */

import { button, h, markNames, verbatim } from "../lib/dom.js";
import { endedUnplayed, netGain, paymentsOf, rankOf } from "../model/scores.js";
import { shortNameParts } from "../model/short-names.js";
import { t } from "../model/wording/catalogue.js";
import { fixedFinish, playerName } from "../model/wording/common.js";
import * as wording from "../model/wording/felt.js";
import { formatNumber, formatSigned } from "../model/wording/format.js";
import { fittedName } from "./text.js";

/** @param {Position} position @param {Settlement} settlement */
export function settlementSheet(position, settlement) {
  const { seating, ended } = settlement;
  // The last hand's sheet is also the match's result, so it is sorted by rank.
  const final = position.winners.length > 0 && ended.hand === position.hand;
  /** @param {number} seat */
  const place = (seat) => (final ? rankOf(ended.scores, seat) : 0);
  const rows = position.seats
    .toSorted((a, b) => place(a) - place(b))
    .map((seat) => {
      const change = netGain(settlement, seat);
      const detail = paymentsOf(settlement, seat).map((payment) =>
        h("span", {}, wording.describePayment(payment)),
      );
      const who = [final && `${place(seat)}. `, verbatim(playerName(seating, seat))];
      return h(
        "tr",
        { "data-own": seat === seating.seat },
        h("th", { scope: "row" }, who, h("small", {}, detail)),
        h("td", { "data-sign": Math.sign(change) }, formatSigned(change)),
        h("td", {}, formatNumber(ended.scores[seat])),
      );
    });
  return [
    endedUnplayed(settlement) && h("p", {}, t("felt-pope-turned-up")),
    dataTable([t("felt-player-column"), t("felt-change-column"), t("felt-score-column")], rows),
    !final && h("p.staying", {}, wording.potsLeft(ended.pots)),
  ];
}

/** @param {Position} position @param {(hand: number) => void} open */
export function scoreSheet(position, open) {
  const { settlements, start, seats } = position;
  const finish = position.opened.hands ? h("p.aside", {}, fixedFinish(position.opened)) : null;
  if (!settlements.length && !start.hand)
    return [h("p", {}, t("settlement-no-scores", { score: position.startingScore })), finish];
  /** @param {Child} heading @param {number[]} scores @param {number} [out] */
  const scoreRow = (heading, scores, out) => {
    const cells = scores
      .map(formatNumber)
      .map((score, seat) => h("td", {}, seat === out ? h("b", {}, score) : score));
    return h("tr", {}, h("th", { scope: "row" }, heading), cells);
  };
  /** @param {Child} text */
  const noteRow = (text) => h("tr.note", {}, h("td", { colspan: seats.length + 1 }, text));

  const carried = start.hand
    ? [scoreRow(start.hand, start.scores), noteRow(t("felt-carried-over"))]
    : [];
  const rows = settlements.flatMap(({ seating, ended: { hand, scores, out } }, index) => {
    const next = settlements[index + 1]?.seating ?? position;
    const opener = button(hand, () => open(hand), {
      "aria-label": t("settlement-of-hand", { hand }),
      // Focusing the last hand makes a long sheet open at its last line.
      autofocus: next === position,
    });
    const changes = seats
      .filter((seat) => seating.players[seat]?.name !== next.players[seat]?.name)
      .map((seat) =>
        markNames(wording.tookOver(seating, next, seat), [...seating.players, ...next.players]),
      );
    return [scoreRow(opener, scores, out), ...changes.map(noteRow)];
  });
  const names = seats.map((seat) => fittedName(shortNameParts(position, seat)));
  return [
    h(
      "div.score-sheet",
      { "data-crowded": names.length > 4 },
      dataTable([t("felt-hand-column"), ...names], [...carried, ...rows]),
    ),
    h("p.aside", {}, t("felt-score-sheet-key")),
    finish,
  ];
}

/** @param {Child[]} headings @param {HTMLElement[]} rows */
function dataTable(headings, rows) {
  const cells = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h("table.data-table", {}, h("thead", {}, h("tr", {}, cells)), h("tbody", {}, rows));
}
