// Asking for a rematch, and going to its table once the server has opened it.

/** @import { TableClient, View } from "../client.js" */

import { siteUrl } from "../../../lib/api.js";
import { button } from "../../../lib/dom.js";
import { storedTable, storeTicket, updateStoredTable } from "../../../lib/storage.js";
import { playerName } from "../../../model/wording/common.js";
import * as wording from "../../../model/wording/room.js";

let requested = false;

/** @param {TableClient} table */
export function rematchButton(table) {
  const ask = () => {
    requested = true;
    table.sendReliably("rematch");
  };
  const label = table.room.rematch ? wording.labels.joinRematch : wording.labels.rematch;
  return button(label, ask, { class: "primary" });
}

/** @param {TableClient} table @returns {View} */
export function rematch(table) {
  return {
    draw(position) {
      const { ticket, seat, room } = table;
      if (!requested || !room.rematch || !ticket || seat === null) return;
      requested = false;
      const { key, offered } = ticket;
      const next = room.rematch.table;
      // No nonce yet: the next page makes one when it has seen the new commitment.
      const fresh = { key, invite: key, name: playerName(position, seat), offered };
      storeTicket(next, storedTable(next).tickets.find((other) => other.key === key) ?? fresh);
      updateStoredTable(next, (record) =>
        Object.assign(record, { expected: position.players.map((player) => player?.name) }),
      );
      location.assign(siteUrl(`t/${next}`));
    },
  };
}
