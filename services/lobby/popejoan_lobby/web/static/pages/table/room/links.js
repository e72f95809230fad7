// The links that a room hands out. The server keeps only their hashes, so a browser can show only
// those that it made.

/** @import { Link } from "../../../lib/share.js" */

import { ask } from "../../../lib/ask.js";
import { markNames } from "../../../lib/dom.js";
import { showLink } from "../../../lib/share.js";
import { newToken, storedTable, updateStoredTable } from "../../../lib/storage.js";
import { fingerprintOf } from "../../../model/fairness.js";
import { queryOf } from "../../../model/links.js";
import { hintOf } from "../../../model/tickets.js";
import { choice, t } from "../../../model/wording/catalogue.js";
import { playerName } from "../../../model/wording/common.js";
import * as wording from "../../../model/wording/people.js";

/** The link to show as soon as the server says that it works. @type {(() => Link | null) | undefined} */
let awaited;

/** Keeps the host supplied with a link for the group, and shows each new link. @param {TableClient} table @returns {View} */
export function links(table) {
  /** Whether a link for the group is on its way, so that another frame must not ask for a second. */
  let isAsking = false;
  return {
    onFrame(frame) {
      if (frame.type === "welcome") isAsking = false;
      if (frame.type === "error") awaited = undefined;
      if (frame.type !== "seats") return;
      const link = awaited?.();
      if (link) {
        awaited = undefined;
        showLink(link);
      }
      if (table.isHost && canInvite(table) && !workingInvite(table, "group")) {
        if (!isAsking) sendInvite(table, "group", "group_link");
        isAsking = true;
      } else isAsking = false;
    },
  };
}

/** @param {TableClient} table */
export function showPrivateLink(table) {
  table.updateTicket({ offered: true });
  const fingerprint = table.ticket && fingerprintOf(table.ticket);
  const fields = { key: table.ticket?.key, sat: fingerprint, club: table.ticket?.club };
  const url = table.link(queryOf(fields));
  showLink({ url, title: t("common-private-link"), note: t("people-private-link-note") });
  table.draw();
}

/** @param {TableClient} table @returns {Link} */
export function watchLink(table) {
  return {
    url: table.link("watch"),
    title: t("people-watch-link"),
    note: t("people-watch-link-note"),
  };
}

/** Whether the viewer may hand out a link for the group, and it would seat someone. @param {TableClient} table */
export function canInvite(table) {
  return table.may("group_link") && !table.isOver && table.held.seats.some(({ open }) => open);
}

/** @param {TableClient} table @param {Position} position @returns {Link | null} */
export function groupLink(table, position) {
  const invite = canInvite(table) && workingInvite(table, "group");
  if (!invite) return null;
  const url = table.link(`invite=${invite}`);
  if (!position.hand) return { url, title: t("people-group-link") };
  return { url, title: t("people-latecomer-link"), note: t("people-latecomer-link-note") };
}

/** Show the group's link, after making one if this browser has none. @param {TableClient} table @param {Position} position */
export function showGroupLink(table, position) {
  const link = groupLink(table, position);
  if (link) showLink(link);
  else if (sendInvite(table, "group", "group_link")) awaited = () => groupLink(table, position);
}

/** @param {TableClient} table */
export function offerToReplaceGroupLink(table) {
  const act = () => sendInvite(table, "group", "group_link", { replace: true });
  ask(t("people-group-link"), { ...choice("people-choice-replace-group-link"), act });
}

/**
 * A seat's unused link, if this browser has it.
 * @param {TableClient} table
 * @param {Position} position
 * @param {number} seat
 * @returns {Link | null}
 */
export function seatLink(table, position, seat) {
  const invite = workingInvite(table, `new ${seat}`) ?? workingInvite(table, `${seat}`);
  if (!invite || table.held.links[hintOf(invite)] !== seat || table.isOver) return null;
  const player = position.players[seat];
  const isTheirs = player && !player.computer;
  return {
    url: table.link(`invite=${invite}`),
    title: wording.seatLinkTitle(position, seat),
    players: [player],
    note: isTheirs
      ? t("people-new-link-note", { lent: table.held.seats[seat].lent })
      : t("people-seat-link-note"),
  };
}

/** @param {TableClient} table @param {Position} position @param {number} seat */
export function newLinkChoice(table, position, seat) {
  const made = () => (workingInvite(table, `new ${seat}`) ? seatLink(table, position, seat) : null);
  const act = () => {
    if (sendInvite(table, `new ${seat}`, "relink", { seat })) awaited = made;
  };
  const { label, outcome } = wording.newLinkChoice(table, position, seat);
  return { label, outcome: markNames(outcome, position.players), act };
}

/** @param {TableClient} table @param {Position} position @param {number} seat */
export function offerNewLink(table, position, seat) {
  const title = t("common-new-link-for", { name: playerName(position, seat) });
  ask(markNames(title, position.players), newLinkChoice(table, position, seat));
}

/** The invite that this browser keeps under a name, if it still works. @param {TableClient} table @param {string} name */
export function workingInvite({ id, held }, name) {
  const invite = storedTable(id).invites[name];
  return invite && hintOf(invite) in held.links ? invite : undefined;
}

/**
 * Make up an invite, send it and keep it. Returns whether it could be sent.
 * @param {TableClient} table
 * @param {string} name
 * @param {string} type
 * @param {object} [fields]
 */
function sendInvite(table, name, type, fields) {
  const invite = newToken();
  if (!table.send(type, { invite, ...fields })) return false;
  updateStoredTable(table.id, ({ invites }) => Object.assign(invites, { [name]: invite }));
  return true;
}
