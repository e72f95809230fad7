// The list of seats, and the buttons for each seat's link.

/** @import { Child } from "../../../lib/dom.js" */
/** @import { Position } from "../../../model/position.js" */
/** @import { TableClient } from "../client.js" */

import { button, h } from "../../../lib/dom.js";
import { shareButtons } from "../../../lib/share.js";
import { storedTable } from "../../../lib/storage.js";
import { playerName } from "../../../model/wording/common.js";
import * as wording from "../../../model/wording/room.js";
import { requestNewLink, seatLink } from "./links.js";

/**
 * @param {TableClient} table
 * @param {Position} position
 * @param {(seat: number) => Child} [actionsFor]
 */
export function seatList(table, position, actionsFor = () => null) {
  // Once play has begun the felt shows the computers, so the list leaves them out.
  const seats = position.seats.filter(
    (seat) => !position.hand || !position.players[seat]?.computer,
  );
  const { expected } = storedTable(table.id);
  return seats.map((seat) => {
    const player = position.players[seat];
    const here = table.connected.includes(seat);
    return h(
      "li",
      { "data-seat": seat, "data-here": here || Boolean(player?.computer), "data-empty": !player },
      h(
        "span.who",
        {},
        h("bdi", {}, (!player && expected?.[seat]) || playerName(position, seat)),
        " ",
        h("small", {}, wording.seatStatus(table, position, seat)),
      ),
      h("span.actions", {}, actionsFor(seat)),
    );
  });
}

/**
 * The buttons that share or replace an absent person's link.
 * @param {TableClient} table
 * @param {Position} position
 * @param {number} seat
 */
export function linkActions(table, position, seat) {
  const player = position.players[seat];
  if (table.seat === null || table.isOver || player?.computer || table.connected.includes(seat))
    return [];
  if (!player && table.seat !== position.opened.host) return [];
  if (table.room.relinksAsked.has(seat)) return [h("small", {}, wording.labels.needsConsent)];
  const link = seatLink(table, position, seat);
  if (link) return shareButtons(link);
  const label = wording.newLinkFor(playerName(position, seat));
  return [
    button(wording.labels.newLink, () => requestNewLink(table, seat), { "aria-label": label }),
  ];
}
