// Draws one of a round's tables: how far it has got, and who is ahead.

/** @import { Child } from "../../lib/dom.js" */
/** @import { RoundTable } from "../../model/club.js" */
/** @import { ClubSeat } from "../../model/api-types.js" */

import { h, screenReaderText, verbatim } from "../../lib/dom.js";
import { isInPlay, sitsAt } from "../../model/club.js";
import * as wording from "../../model/wording/club.js";
import { formatSigned } from "../../model/wording/format.js";

const { labels } = wording;

/**
 * @param {RoundTable} table
 * @param {number} round  The one that is shown. A table of another says which.
 * @param {{own?: number | null, links?: Child}} [viewer]
 */
export function tableCard(table, round, { own, links } = {}) {
  const title = wording.tableTitle(table.number, table.round === round ? undefined : table.round);
  const seats = table.seats.toSorted((a, b) => b.counters - a.counters);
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
      seats.map((seat) => seatItem(table, seat, seats[0].counters)),
    ),
    links,
  );
}

/** @param {RoundTable} table @param {ClubSeat} seat @param {number} best */
function seatItem(table, seat, best) {
  const hasPlayed = seat.counts || seat.member === null;
  const hasWon = table.status === "finished" && hasPlayed && seat.counters === best;
  return h(
    "li",
    { "data-won": hasWon, "data-absent": seat.member !== null && !seat.seated },
    verbatim(seat.name),
    hasWon && screenReaderText(labels.won),
    h("small", {}, noteOn(table, seat)),
    h("b", {}, table.hand > 0 && formatSigned(seat.counters)),
  );
}

/** @param {RoundTable} table @param {ClubSeat} seat */
function noteOn(table, { member, seated, counts, gave_away }) {
  if (member === null) return undefined;
  if (!seated) return isInPlay(table) ? labels.awaited : labels.absent;
  if (table.hand && counts === false) return labels.tooLate;
  return gave_away === null ? undefined : wording.gaveAway(gave_away);
}
