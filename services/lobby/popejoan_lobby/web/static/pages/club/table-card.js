// Draws one of a round's tables: how far it has got, and who is ahead.

/** @import { Child } from "../../lib/dom.js" */
/** @import { RoundTable } from "../../model/club.js" */
/** @import { ClubSeat } from "../../model/api-types.js" */

import { siteUrl } from "../../lib/api.js";
import { h, screenReaderText, verbatim } from "../../lib/dom.js";
import { isInPlay, sitsAt } from "../../model/club.js";
import { t } from "../../model/wording/catalogue.js";
import * as wording from "../../model/wording/club.js";
import { actionOn, shownName } from "../../model/wording/common.js";
import { formatSigned, oneDecimal } from "../../model/wording/format.js";

/**
 * @param {RoundTable} table
 * @param {number} round  The one that is shown. A table of another says which.
 * @param {{own?: number | null, links?: Child}} [viewer]
 */
export function tableCard(table, round, { own, links } = {}) {
  const title = wording.tableTitle(table.number, table.round === round ? undefined : table.round);
  // A seat whose match does not count comes last, whatever a computer has won in it.
  const seats = table.seats.toSorted(
    (a, b) => +isOutOfIt(table, a) - +isOutOfIt(table, b) || b.counters - a.counters,
  );
  const pips = Array.from({ length: table.hands }, (_, hand) =>
    h("i", { "data-done": hand < table.hand }),
  );
  return h(
    "li.table-card",
    {
      "data-key": `${table.round} ${table.number}`,
      "data-status": table.status,
      "data-own": sitsAt(table, own),
    },
    h("div.heading", {}, h("h3", {}, title), h("p", {}, wording.tableProgress(table))),
    h("div.pips", { "aria-hidden": "true" }, pips),
    h(
      "ol",
      {},
      seats.map((seat) => seatItem(table, seat)),
    ),
    links,
  );
}

/** @param {RoundTable} table @param {ClubSeat} seat */
const isOutOfIt = ({ hand }, { member, counts }) => hand > 0 && member !== null && !counts;

/** @param {RoundTable} table @param {ClubSeat} seat */
function seatItem(table, seat) {
  const hasScore = table.hand > 0 && !isOutOfIt(table, seat);
  return h(
    "li",
    {
      "data-won": seat.won,
      "data-absent": seat.member !== null && !seat.seated,
      "data-scored": hasScore,
    },
    verbatim(shownName(seat.name)),
    seat.won && screenReaderText(t("club-won")),
    h("small", {}, noteOn(table, seat)),
    h("b", {}, hasScore && formatSigned(seat.counters)),
  );
}

/** @param {RoundTable} table @param {ClubSeat} seat */
function noteOn(table, { member, seated, counts, gave_away }) {
  if (member === null) return undefined;
  if (!seated) return isInPlay(table) ? t("status-awaited") : t("club-absent");
  if (table.hand && counts === false) return t("club-too-late");
  return gave_away === null
    ? undefined
    : t("club-seat-gave-away", { counters: oneDecimal(gave_away) });
}

/** @param {RoundTable} table */
export function linksOf(table) {
  const title = wording.tableTitle(table.number, table.round);
  /** @param {string} label @param {string} path */
  const link = (label, path) =>
    h(
      "a.standalone",
      { href: siteUrl(path), "aria-label": actionOn(label, title), "data-key": path },
      label,
    );
  const links = table.replays.map((room, index, all) =>
    link(
      all.length > 1 ? t("club-replay-part", { part: index + 1 }) : t("club-replay"),
      `r/${room}`,
    ),
  );
  if (isInPlay(table) && table.table)
    links.unshift(link(t("club-watch"), `t/${table.table}#watch`));
  if (table.status === "finished" && table.table)
    links.push(link(t("club-review"), `review/${table.table}`));
  return h("p.links", {}, links.length ? links : t("club-no-replay"));
}
