// The chart of luck against skill. Each dot has its name beside it, so nothing depends on colour.

/** @import { Review } from "../../model/review/review.js" */

import { fittedName } from "../../felt/text.js";
import { h, screenReaderText, svg } from "../../lib/dom.js";
import { layOut, REACH } from "../../model/review/chart-layout.js";
import { shortName, shortNameParts } from "../../model/short-names.js";
import { t } from "../../model/wording/catalogue.js";
import { formatSigned } from "../../model/wording/format.js";
import * as wording from "../../model/wording/review.js";

const HIDDEN = { "aria-hidden": "true" };

/** @param {Review} review */
export function luckChart({ seating, seats }) {
  const { range, marks } = layOut(
    seats.map((report) => ({ ...report, name: shortName(seating, report.seat) })),
  );
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 100", ...HIDDEN },
    svg("path", { class: "grid", d: gridLines() }),
    svg("path", { class: "axes", d: "M0 50H100M50 0V100" }),
    marks.map(({ dot, label }) => svg("line", { x1: dot.x, y1: dot.y, x2: label.x, y2: label.y })),
    marks.map(({ dot }) => svg("circle", { cx: dot.x, cy: dot.y, r: 1.9 })),
  );
  const names = marks.map(({ label: { x, y, width } }, seat) =>
    h(
      "li",
      { vars: { x, y, width }, "data-computer": Boolean(seats[seat].computer) },
      h("span.name", HIDDEN, fittedName(shortNameParts(seating, seat))),
      screenReaderText(wording.place(seating, seats[seat])),
    ),
  );
  const corners = wording.corners.map((caption) => h("span", {}, caption));
  return [
    axis("choices", range.choices, REACH.y),
    h("div.plot", {}, drawing, h("div.corners", HIDDEN, corners), h("ul", {}, names)),
    axis("luck", range.luck, REACH.x),
    h("figcaption.aside", {}, t("review-chart-caption")),
  ];
}

/** At the greatest figure on each axis, and half-way to it. */
function gridLines() {
  const lines = [-1, -0.5, 0.5, 1].map(
    (share) => `M${50 + share * REACH.x} 10V90M0 ${50 + share * REACH.y}H100`,
  );
  return lines.join("");
}

/** @param {"luck" | "choices"} part @param {number} range @param {number} reach */
function axis(part, range, reach) {
  return h(
    "div.axis",
    { "data-part": part, vars: { reach }, ...HIDDEN },
    h("span", {}, formatSigned(-range)),
    h("b", {}, t("review-part", { part })),
    h("span", {}, formatSigned(range)),
  );
}
