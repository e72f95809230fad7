// Who sits where, as a list.

/** @import { Child } from "../../../lib/dom.js" */
/** @import { Position } from "../../../model/position.js" */
/** @import { TableClient } from "../client.js" */
import { h } from "../../../lib/dom.js";
import { storedTable } from "../../../lib/storage.js";

/**
 * @param {TableClient} table
 * @param {Position} position
 * @param {(seat: number) => Child} [actionsFor]
 */
export function seatList(table, position, actionsFor = () => null) {
  // Once play has begun there is nothing to say of the computers that the felt does not.
  const seats = position.seats.filter(
    (seat) => !position.hand || !position.players[seat]?.computer,
  );
  const { expected } = storedTable(table.id);
  return seats.map((seat) => {
    const player = position.players[seat];
    const here = table.connected.includes(seat);
    let state = here ? "here" : "away";
    if (!player) state = table.room.expired ? "never came" : "awaited";
    else if (player.computer) state = player.computer;
    else if (seat === table.seat) state = "you";
    return h(
      "li",
      { "data-seat": seat, "data-here": here || Boolean(player?.computer), "data-empty": !player },
      h(
        "span.who",
        {},
        h("bdi", {}, (!player && expected?.[seat]) || position.name(seat)),
        " ",
        h("small", {}, state),
      ),
      h("span.actions", {}, actionsFor(seat)),
    );
  });
}
