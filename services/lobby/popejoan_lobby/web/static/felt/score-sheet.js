// Where the counters went: one hand's settlement, and the score sheet.

/** @import { Child } from "../lib/dom.js" */
/** @import { Position, Settlement } from "../model/position.js" */
import { button, h } from "../lib/dom.js";
import { does, shortName } from "../model/wording/felt.js";
import {
  capitalised,
  counted,
  formatList,
  formatNumber,
  formatSigned,
} from "../model/wording/format.js";

/** @param {Position} position @param {Settlement} settlement */
export function headline(position, { ended, left }) {
  if (left[ended.out]) return `${does(position, ended.out, "turn")} up the Pope`;
  return `${does(position, ended.out, "go")} out`;
}

/** @param {Position} position @param {Settlement} settlement */
export function settlementSheet(position, settlement) {
  const { ended, left } = settlement;
  // The last hand's sheet is also the match's result, and so goes by place.
  const final = position.winners.length > 0 && ended.hand === position.hand;
  /** @param {number} seat */
  const place = (seat) =>
    final ? 1 + ended.scores.filter((score) => score > ended.scores[seat]).length : 0;
  const rows = position.seats
    .toSorted((a, b) => place(a) - place(b))
    .map((seat) => {
      const items = paymentsOf(settlement, seat);
      const change = gain(settlement, seat);
      const detail = items.map(([what, counters]) =>
        h("span", {}, counters ? `${what} ${formatSigned(counters)}` : what),
      );
      return h(
        "tr",
        { "data-own": seat === position.seat },
        h(
          "th",
          { scope: "row" },
          final && `${place(seat)}. `,
          h("bdi", {}, position.name(seat)),
          h("small", {}, detail),
        ),
        h("td", { "data-sign": Math.sign(change) }, formatSigned(change)),
        h("td", {}, formatNumber(ended.scores[seat])),
      );
    });
  const staying = Object.entries(ended.pots)
    .filter(([, counters]) => counters)
    .map(([pot, counters]) => `${capitalised(pot)}\u00a0${counters}`);
  return [
    left[ended.out] > 0 &&
      h(
        "p",
        {},
        "A dealer who turns up the Pope wins the hand unplayed, and a counter for each card dealt to the others.",
      ),
    dataTable(["Player", "This hand", "Score"], rows),
    !final &&
      h(
        "p.staying",
        {},
        staying.length ? `Stays on the board: ${formatList(staying)}.` : "The board is bare.",
      ),
  ];
}

/** @param {Position} position @param {(hand: number) => void} open */
export function scoreSheet(position, open) {
  if (!position.settlements.length)
    return h("p", {}, "Everyone starts on 100. No hand has ended yet.");
  const rows = position.settlements.map(({ ended: { hand, scores, out } }) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        button(hand, () => open(hand), {
          "aria-label": `Settlement of hand ${hand}`,
          // So that a long sheet opens at its last line.
          autofocus: hand === position.settlements.length,
        }),
      ),
      scores.map((score, seat) =>
        h("td", {}, seat === out ? h("b", {}, formatNumber(score)) : formatNumber(score)),
      ),
    ),
  );
  const names = position.seats.map((seat) =>
    h("bdi", {}, seat === position.seat ? position.name(seat) : shortName(position, seat)),
  );
  return [
    h("div.score-sheet", { "data-crowded": names.length > 4 }, dataTable(["Hand", ...names], rows)),
    h("p.aside", {}, "Bold marks who went out. A hand’s number opens its settlement."),
  ];
}

/** Who did best out of a hand, and by how much. @param {Settlement} settlement */
export function bestGain(settlement) {
  const gains = settlement.left.map((_, seat) => gain(settlement, seat));
  const counters = Math.max(...gains);
  return { hand: settlement.ended.hand, seat: gains.indexOf(counters), counters };
}

/** The most that anyone has gained in one hand. @param {Position} position */
export function bestHand({ settlements }) {
  return settlements
    .map(bestGain)
    .sort((a, b) => b.counters - a.counters)
    .at(0);
}

/** @param {Settlement} settlement @param {number} seat */
function gain(settlement, seat) {
  return paymentsOf(settlement, seat).reduce((sum, [, counters]) => sum + counters, 0);
}

/** @param {Child[]} headings @param {HTMLElement[]} rows */
function dataTable(headings, rows) {
  const head = h(
    "tr",
    {},
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  return h("table.data-table", {}, h("thead", {}, head), h("tbody", {}, rows));
}

/** @param {Settlement} settlement @param {number} seat */
function paymentsOf({ dressed, claims, left, ended }, seat) {
  /** @type {[string, number][]} */
  const items = [];
  if (dressed.paid[seat]) items.push(["dressed the board", -dressed.paid[seat]]);
  for (const claim of claims)
    if (claim.seat === seat) items.push([capitalised(claim.pot), claim.counters]);
  const cards = `${counted(left[seat], "card")} left`;
  if (seat === ended.out)
    items.push(["others’ cards", ended.paid.reduce((sum, paid) => sum + paid)]);
  else if (ended.paid[seat]) items.push([cards, -ended.paid[seat]]);
  else items.push([`${cards}, excused for holding the Pope`, 0]);
  return items;
}
