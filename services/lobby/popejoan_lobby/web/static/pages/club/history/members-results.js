// A member's results, evening by evening, as a chart and as a table.

/** @import { MembersEvening, MembersResults } from "../../../model/api-types.js" */

import { h, svg } from "../../../lib/dom.js";
import { t } from "../../../model/wording/catalogue.js";
import * as wording from "../../../model/wording/club-history.js";
import { formatSigned, oneDecimal } from "../../../model/wording/format.js";

const PLOT = { left: 60, right: 8, top: 8, height: 170, bottom: 24 };
const PAR = 50;

/** @param {MembersResults} results @param {number} width  The chart's, in pixels. */
export function membersResults({ evenings }, width) {
  if (!evenings.length) return h("p.aside", {}, t("club-history-no-results"));
  const headings = [
    t("club-history-evening"),
    t("common-place"),
    t("club-rating"),
    t("club-counters"),
  ];
  const head = h(
    "tr",
    {},
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  const body = h("tbody", {}, evenings.map(row).reverse());
  return [chart(evenings, width), h("table.data-table.evenings", {}, h("thead", {}, head), body)];
}

/** @param {MembersEvening} evening */
function row(evening) {
  const { rating, counters } = evening.standing;
  return h(
    "tr",
    {},
    h(
      "th",
      { scope: "row" },
      h("a", { href: `#evening=${evening.evening}` }, wording.day(evening)),
    ),
    h("td", {}, wording.placeOf(evening)),
    h("td", {}, oneDecimal(rating ?? PAR)),
    h("td", { "data-sign": Math.sign(counters) }, formatSigned(counters)),
  );
}

/** The rating of each evening, equally spaced, against par. @param {MembersEvening[]} evenings @param {number} width */
function chart(evenings, width) {
  const { left, right, top, height, bottom } = PLOT;
  const step = (width - left - right) / evenings.length;
  /** @param {number} rating */
  const yOf = (rating) => top + height * (1 - rating / 100);
  const points = evenings.map(({ standing }, index) => [
    left + step * (index + 0.5),
    yOf(standing.rating ?? PAR),
  ]);
  const grid = [0, 25, PAR, 75, 100].flatMap((rating) => {
    const [y, label] = [yOf(rating), rating === PAR ? `${t("club-history-par")} ${PAR}` : rating];
    return [
      svg("line", { x1: left, x2: width - right, y1: y, y2: y, "data-par": rating === PAR }),
      svg("text", { x: left - 6, y: y + 4, "text-anchor": "end" }, label),
    ];
  });
  const [y, last] = [top + height + bottom - 4, evenings[evenings.length - 1]];
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${width} ${top + height + bottom}`,
      role: "img",
      "aria-label": wording.chartTitle(evenings),
    },
    grid,
    svg("text", { x: left, y }, wording.day(evenings[0])),
    evenings.length > 1 &&
      svg("text", { x: width - right, y, "text-anchor": "end" }, wording.day(last)),
    svg("polyline", { points: points.join(" ") }),
    points.map(([cx, cy]) => svg("circle", { cx, cy, r: Math.min(4, step / 2) })),
  );
}
