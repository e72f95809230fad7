// The links that a room hands out.

/** @import { Link } from "../../../lib/share.js" */
/** @import { Position } from "../../../model/position.js" */
/** @import { TableClient } from "../client.js" */

import { newToken, storedTable, updateStoredTable } from "../../../lib/storage.js";
import * as wording from "../../../model/wording/room.js";

/** @param {TableClient} table @returns {Link} */
export function privateLink(table) {
  const { privateLink: title, privateLinkNote: note } = wording.labels;
  return { url: table.link(`key=${table.ticket?.key}`), title, note };
}

/** @param {TableClient} table @returns {Link} */
export function watchLink(table) {
  const { watchLink: title, watchLinkNote: note } = wording.labels;
  return { url: table.link("watch"), title, note };
}

/** Only the browser that made the room has it. @param {TableClient} table */
export function groupLink(table) {
  return inviteLink(table, wording.labels.groupLink, storedTable(table.id).invites.group);
}

/**
 * A seat's unused link, if this browser has it.
 * @param {TableClient} table
 * @param {Position} position
 * @param {number} seat
 */
export function seatLink(table, position, seat) {
  const { invites } = storedTable(table.id);
  const maker = table.room.relinks.get(seat);
  // A new link voids the first, and only the browser that made it knows it.
  const invite =
    maker === undefined
      ? !position.players[seat] && invites[seat]
      : maker === table.seat && invites[`new ${seat}`];
  return inviteLink(table, wording.seatLinkTitle(position, seat), invite);
}

/** @param {TableClient} table @param {number} seat */
export function requestNewLink(table, seat) {
  const invite = newToken();
  updateStoredTable(table.id, ({ invites }) => Object.assign(invites, { [`new ${seat}`]: invite }));
  table.send("relink", { seat, invite });
}

/**
 * @param {TableClient} table
 * @param {string} title
 * @param {string | false | undefined} invite
 * @returns {Link | null}
 */
function inviteLink(table, title, invite) {
  return invite ? { title, url: table.link(`invite=${invite}`) } : null;
}
