// Draws some rows of the standings.

/** @import { Standing } from "../../model/api-types.js" */

import { h, screenReaderText, verbatim } from "../../lib/dom.js";
import { t } from "../../model/wording/catalogue.js";
import * as wording from "../../model/wording/club.js";
import { shownName } from "../../model/wording/common.js";
import { formatSigned, oneDecimal } from "../../model/wording/format.js";

const NOTHING = "–";

/**
 * @param {Standing[]} standings
 * @param {number | null} [own]  The viewer's number.
 * @param {(standing: Standing) => Child} [nameOf]
 */
export function standingsTable(standings, own, nameOf = ({ name }) => verbatim(shownName(name))) {
  if (!standings.length) return h("p.aside", {}, t("club-no-results"));
  const headings = [
    screenReaderText(t("common-place")),
    t("felt-player-column"),
    t("club-rating"),
    t("club-counters"),
    t("club-gave-away"),
  ].map((heading) => h("th", { scope: "col" }, heading));
  const rows = standings.map((standing) =>
    standingRow(standing, nameOf(standing), standing.member === own),
  );
  return h(
    "table.data-table.standings",
    {},
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows),
  );
}

/** @param {Standing} standing @param {Child} name @param {boolean} isOwn */
function standingRow(standing, name, isOwn) {
  const { place, rating, matches, counters, gave_away, gave_away_a_hand: aHand } = standing;
  /** @param {number | null} figure */
  const decimal = (figure) => (figure === null ? NOTHING : oneDecimal(figure));
  return h(
    "tr",
    { "data-own": isOwn, "data-first": place === 1 },
    h("td.place", {}, h("span", {}, place ?? NOTHING)),
    h(
      "th",
      { scope: "row" },
      name,
      standing.bot && [" ", h("i.bot", {}, t("club-bot"))],
      h("small", {}, wording.record(standing)),
    ),
    h("td.rating", {}, decimal(rating)),
    h(
      "td.counters",
      { "data-sign": Math.sign(counters) },
      matches || counters ? formatSigned(counters) : NOTHING,
    ),
    h(
      "td.gave-away",
      {},
      decimal(gave_away),
      aHand !== null && h("small", {}, t("club-a-hand", { counters: oneDecimal(aHand) })),
    ),
  );
}
