// What a room has to tell its people, or to ask them.

/** @import { Notice } from "../notices.js" */

import { $, button, markNames } from "../../../lib/dom.js";
import { storageHasFailed } from "../../../lib/storage.js";
import { toast } from "../../../lib/toast.js";
import { t } from "../../../model/wording/catalogue.js";
import { playerName } from "../../../model/wording/common.js";
import { dismiss } from "../notices.js";
import { canInvite, showGroupLink, showPrivateLink } from "./links.js";

/** @typedef {(table: TableClient, position: Position) => Notice | Notice[] | false} Source */

export const OFFER = "private link";

/**
 * The most pressing first, since the felt shows one at a time.
 * @param {TableClient} table
 * @param {Position} position
 */
export function roomNotices(table, position) {
  if (position.opened.kind !== "room") return [];
  const isPlaying = table.seat !== null && !table.isOver;
  const sources = [
    () => table.club?.notices(),
    ...(isPlaying ? [standIn, borrowed, news] : []),
    restored,
    watching,
    privateLinkOffer,
  ];
  return sources.flatMap((source) => source(table, position) || []);
}

/** Tells someone who has scrolled away from the notices. @param {TableClient} table @returns {View} */
export function noticeAlerts(table) {
  return {
    onEvent(event, text) {
      const { seat, position } = table;
      if (!position || seat === null) return;
      // Someone who has begun to play wants all the news. Their next visit offers it again.
      if (event.type === "played" && event.card === table.pendingCommand?.card) dismiss(OFFER);
      if (!isNews(event, position)) return;
      if ($(position.hand ? "felt-notices" : "notices").getBoundingClientRect().top >= 0) return;
      toast(markNames(text, position.players));
    },
  };
}

/** Whether the viewer should be told, unasked. @param {TableEvent} event @param {Position} position */
function isNews(event, { seat }) {
  if (event.type === "relinked") return event.by[0] !== seat;
  return ["removed", "member_relinked", "reclaimed", "host_changed"].includes(event.type);
}

/** The latest in this hand's history. @type {Source} */
function news(table, position) {
  const line = table.history.lines.findLast(({ event }) => isNews(event, position));
  if (!line) return false;
  const notice = { key: `news ${line.event.n}`, text: line.text };
  if (line.event.type !== "removed" || !table.isHost || !canInvite(table)) return notice;
  const actions = [button(t("people-new-group-link"), () => showGroupLink(table, position))];
  return { ...notice, text: `${line.text} ${t("people-group-link-void")}`, actions };
}

/** An address copied from a player's address bar has no key, so it only watches. @type {Source} */
function watching({ seat, connection }, { hand }) {
  const expectsSeat = !hand || location.hash.startsWith("#seat=");
  const isWatching = seat === null && connection === "online";
  return isWatching && expectsSeat && { key: "watching", text: t("people-watching") };
}

/** Shown until the hand that was dealt afresh is over. @type {Source} */
function restored(_, { opened, settlements }) {
  return (
    Boolean(opened.continues) &&
    !settlements.length && { key: "restored", text: t("people-restored") }
  );
}

/** @type {Source} */
function standIn(table, position) {
  const { seat, turn } = table;
  /** @type {Notice[]} */
  const notices = [];
  if (table.may("take_back")) {
    const actions = [button(t("people-take-back"), () => table.send("take_back"))];
    notices.push({ key: `stood in ${position.hand}`, text: t("people-stood-in"), actions });
  }
  if (turn && table.may("stand_in", turn.seat)) {
    notices.push({
      key: `slow ${turn.id}`,
      text: t("people-has-not-played", {
        name: playerName(position, turn.seat),
        minutes: Math.floor(table.waits.stand_in / 60_000),
      }),
      actions: [button(t("people-stand-in"), () => table.send("stand_in", { seat: turn.seat }))],
    });
  }
  if (position.hand && position.hand < (table.held.seats[seat ?? -1]?.from_hand ?? 0)) {
    notices.push({ key: `in after ${position.hand}`, text: t("people-in-from-next-hand") });
  }
  return notices;
}

/** @type {Source} */
function borrowed({ held, seat }) {
  return Boolean(held.seats[seat ?? -1]?.lent) && { key: "lent", text: t("people-borrowed-seat") };
}

/** @type {Source} */
function privateLinkOffer(table) {
  if (table.seat === null || table.room.expired || table.ticket?.offered) return false;
  return {
    key: OFFER,
    canWait: true,
    text: storageHasFailed() ? t("people-not-remembered") : t("people-save-link"),
    actions: [button(t("people-get-link"), () => showPrivateLink(table))],
  };
}
