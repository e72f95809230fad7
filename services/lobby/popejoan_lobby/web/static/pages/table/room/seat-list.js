// The list of seats.

import { h, verbatim } from "../../../lib/dom.js";
import { storedTable } from "../../../lib/storage.js";
import { playerName, shownName } from "../../../model/wording/common.js";
import * as wording from "../../../model/wording/people.js";
import { isMuted } from "./chat.js";

/**
 * @param {TableClient} table
 * @param {Position} position
 * @param {(seat: number) => Child} [actionsFor]
 */
export function seatList(table, position, actionsFor) {
  // Once play has begun the felt shows the computers, so the list beside it has only those whose
  // seats the viewer could give to a person.
  const isShown = (/** @type {number} */ seat) =>
    !(actionsFor && position.hand && position.players[seat]?.computer) || table.may("relink", seat);
  const seats = position.seats.filter(isShown);
  const { expected } = storedTable(table.id);
  return seats.map((seat) => {
    const player = position.players[seat];
    const here = table.connected.includes(seat);
    const awaited = !player && expected?.[seat];
    const muted = isMuted(table, table.room.occupants.get(seat));
    const name = awaited ? shownName(awaited) : playerName(position, seat);
    const status = h("small", {}, wording.seatStatus(table, position, seat, { muted }));
    return h(
      "li",
      { "data-key": seat, "data-here": here || Boolean(player?.computer), "data-empty": !player },
      h("span.who", {}, player || awaited ? verbatim(name) : name, " ", status),
      h("span.actions", {}, actionsFor?.(seat)),
    );
  });
}
