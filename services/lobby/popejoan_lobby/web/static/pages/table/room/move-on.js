// Going on to the table that follows this one: a rematch, or the same match after a restore.

/** @import { Ticket } from "../../../lib/storage.js" */

import { siteUrl } from "../../../lib/api.js";
import { storedTable, tabState, updateStoredTable } from "../../../lib/storage.js";
import { workingInvite } from "./links.js";

/**
 * @param {TableClient} table
 * @param {string} next
 * @param {{ticket?: Ticket, fragment?: string}} who  With no ticket, the link's fragment says.
 */
export function moveOn(table, next, { ticket, fragment = "" }) {
  const { room, position } = table;
  const { muted = [], invites } = storedTable(table.id);
  updateStoredTable(table.id, (record) => Object.assign(record, { next }));
  updateStoredTable(next, (record) => {
    record.expected = position?.players.map((player) => player?.name);
    record.muted = [...new Set([...(record.muted ?? []), ...muted])];
    // The links that were never used work at the next table too.
    for (const name of Object.keys(invites)) {
      if (workingInvite(table, name)) record.invites[name] ??= invites[name];
    }
  });
  // The ticket goes in the tab's history, where no other tab or address bar can show it.
  const state = { ticket: ticket && ticketAt(next, ticket), club: tabState().club };
  const url = siteUrl(`t/${next}${fragment}`);
  // A restored room's old table only leads here again, as an invite does, so Back should skip it.
  if (room.carriedOn || fragment.startsWith("#invite")) history.replaceState(state, "", url);
  else history.pushState(state, "", url);
  table.close();
  location.reload();
}

/**
 * The key is the invite. There is no nonce yet: the next page makes one when it has seen the new
 * commitment.
 * @param {string} next
 * @param {Ticket} ticket
 * @returns {Ticket}
 */
function ticketAt(next, { key, invite, earlierInvite, name, offered, club }) {
  const known = storedTable(next).tickets.find((other) => other.key === key);
  if (invite !== key) earlierInvite = invite;
  return known ?? { key, invite: key, earlierInvite, name, offered, club };
}
