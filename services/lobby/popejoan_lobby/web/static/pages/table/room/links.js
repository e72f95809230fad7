// The links that a room hands out. The server keeps only their hashes, so a browser can show only
// those that it made.

/** @import { Link } from "../../../lib/share.js" */
/** @import { Position } from "../../../model/position.js" */
/** @import { TableClient, View } from "../client.js" */

import { ask } from "../../../lib/ask.js";
import { markNames } from "../../../lib/dom.js";
import { showLink } from "../../../lib/share.js";
import { newToken, storedTable, updateStoredTable } from "../../../lib/storage.js";
import { fingerprintOf } from "../../../model/fairness.js";
import { whoCanConsent } from "../../../model/waits.js";
import { playerName } from "../../../model/wording/common.js";
import * as wording from "../../../model/wording/people.js";

const { labels } = wording;

/** Keeps the group's link working, and sees requests for new links through. @param {TableClient} table @returns {View} */
export function links(table) {
  /** Whether the group's link has been sent on this connection, since it may have been replaced. */
  let isGroupLinkSent = false;
  /** The requests that have been repeated on this connection. @type {Set<number>} */
  const repeated = new Set();

  /** If those who could agree have all gone, asking again makes a provisional link. */
  function repeatRequests() {
    for (const [seat, { n, by }] of table.room.relinksAsked) {
      if (by !== table.seat || repeated.has(n) || !table.leftAt.length) continue;
      const invite = ownNewInvite(table, seat, n);
      if (!invite || whoCanConsent(table, seat).length) continue;
      repeated.add(n);
      table.send("relink", { seat, invite });
    }
  }

  return {
    onFrame(frame) {
      if (frame.type === "welcome") {
        isGroupLinkSent = false;
        repeated.clear();
      } else if (frame.type === "error" && frame.reason === "invite_not_new" && table.isHost) {
        // The stored link has been replaced from another device.
        setGroupInvite(table, newToken());
        isGroupLinkSent = false;
      }
    },

    onEvent(event) {
      if (event.type === "group_linked" && event.replace) isGroupLinkSent = false;
      if (event.type !== "relinked" || !table.position) return;
      const link = seatLink(table, table.position, event.seat);
      if (link) showLink(link);
    },

    draw(position) {
      if (table.connection !== "online" || table.isOver) return;
      repeatRequests();
      if (isGroupLinkSent || !needsGroupLink(table, position)) return;
      isGroupLinkSent = true;
      const invite = storedTable(table.id).invites.group ?? setGroupInvite(table, newToken());
      table.send("group_link", { invite }); // The server ignores one that works already.
    },
  };
}

/** @param {TableClient} table */
export function showPrivateLink(table) {
  table.updateTicket({ offered: true });
  const fingerprint = table.ticket && fingerprintOf(table.ticket);
  const fields = { key: table.ticket?.key, sat: fingerprint, club: table.ticket?.club };
  const given = Object.entries(fields).filter(([, value]) => value);
  const url = table.link(given.map((field) => field.join("=")).join("&"));
  showLink({ url, title: labels.privateLink, note: labels.privateLinkNote });
  table.draw();
}

/** @param {TableClient} table @returns {Link} */
export function watchLink(table) {
  return { url: table.link("watch"), title: labels.watchLink, note: labels.watchLinkNote };
}

/** @param {TableClient} table @param {Position} position */
function needsGroupLink(table, { opened, hand }) {
  // At a table that follows another, the seats are kept for the people who had them.
  if (opened.kind !== "room" || !table.isHost || table.isOver || table.followsAnother) return false;
  return !hand || table.room.forLatecomers.size > 0;
}

/** @param {TableClient} table @param {Position} position @returns {Link | null} */
export function groupLink(table, position) {
  const invite = needsGroupLink(table, position) && storedTable(table.id).invites.group;
  if (!invite) return null;
  const url = table.link(`invite=${invite}`);
  if (!position.hand) return { url, title: labels.groupLink };
  return { url, title: labels.latecomerLink, note: labels.latecomerLinkNote };
}

/** @param {TableClient} table */
export function offerToReplaceGroupLink(table) {
  const act = () => {
    const invite = newToken();
    if (table.send("group_link", { invite, replace: true })) setGroupInvite(table, invite);
    table.draw();
  };
  ask(labels.groupLink, { ...wording.choices.replaceGroupLink, act });
}

/** @param {TableClient} table @param {string} invite */
function setGroupInvite(table, invite) {
  updateStoredTable(table.id, ({ invites }) => Object.assign(invites, { group: invite }));
  return invite;
}

/**
 * A seat's unused link, if this browser has it.
 * @param {TableClient} table
 * @param {Position} position
 * @param {number} seat
 * @returns {Link | null}
 */
export function seatLink(table, position, seat) {
  const { room } = table;
  const [relink, taken] = [room.relinks.get(seat), position.players[seat]];
  const invite = relink
    ? relink.by === table.seat && ownNewInvite(table, seat, relink.n)
    : !taken && !room.firstLinkVoid.has(seat) && storedTable(table.id).invites[seat];
  if (!invite) return null;
  return {
    url: table.link(`invite=${invite}`),
    title: wording.seatLinkTitle(position, seat),
    players: [taken],
    note: taken ? wording.newLinkNote(room.provisional.has(seat)) : labels.seatLinkNote,
  };
}

/**
 * The invite that this browser sent for a seat, unless an event before number `n` answered it.
 * @param {TableClient} table
 * @param {number} seat
 * @param {number} n
 */
function ownNewInvite({ id, room }, seat, n) {
  const { invites, askedAfter } = storedTable(id);
  const asked = askedAfter?.[seat] ?? Infinity;
  const answers = room.relinksSettled.filter((each) => each.seat === seat);
  return answers.some((each) => asked < each.n && each.n < n) ? undefined : invites[`new ${seat}`];
}

/** @param {TableClient} table @param {Position} position @param {number} seat */
export function offerNewLink(table, position, seat) {
  const act = () => {
    const invite = newToken();
    if (!table.send("relink", { seat, invite })) return;
    updateStoredTable(table.id, (record) => {
      record.invites[`new ${seat}`] = invite;
      record.askedAfter = { ...record.askedAfter, [seat]: table.lastReceived?.n ?? 0 };
    });
  };
  const { label, outcome } = wording.newLinkChoice(table, position, seat);
  const title = wording.newLinkFor(playerName(position, seat));
  const { players } = position;
  ask(markNames(title, players), { label, outcome: markNames(outcome, players), act });
}
