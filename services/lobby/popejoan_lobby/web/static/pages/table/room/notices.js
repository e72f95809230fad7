// What a room has to tell its people, or to ask them.

/** @import { Position } from "../../../model/position.js" */
/** @import { TableEvent } from "../../../model/api-types.js" */
/** @import { TableClient, View } from "../client.js" */
/** @import { Notice } from "../notices.js" */

import { $, button, markNames } from "../../../lib/dom.js";
import { storageHasFailed } from "../../../lib/storage.js";
import { toast } from "../../../lib/toast.js";
import {
  canVoteOn,
  isPlayedByPerson,
  secondsUntilStandIn,
  votersOn,
} from "../../../model/waits.js";
import { playerName } from "../../../model/wording/common.js";
import * as wording from "../../../model/wording/people.js";
import { dismiss } from "../notices.js";
import { showPrivateLink } from "./links.js";

/** @typedef {(table: TableClient, position: Position) => Notice | Notice[] | false} Source */

export const OFFER = "private link";
const { labels } = wording;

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
    ...(isPlaying ? [newLinks, votes, news, standIn] : []),
    restored,
    provisionalLinks,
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
      // Someone who has begun to play wants to see the board. Their next visit offers it again.
      if (event.type === "played" && event.card === table.pendingCommand?.card) dismiss(OFFER);
      const isRequest = event.type === "relink_asked" || event.type === "oust_voted";
      if (!isRequest && !isNews(event, position)) return;
      if ($(position.hand ? "felt-notices" : "notices").getBoundingClientRect().top >= 0) return;
      const canAnswer = isRequest && ![event.by, event.seat].includes(seat);
      toast(markNames(text, position.players), canAnswer && ` ${labels.answerAbove}`);
    },
  };
}

/** Whether the viewer should be told, unasked. @param {TableEvent} event @param {Position} position */
function isNews(event, { seat, hand }) {
  switch (event.type) {
    case "player_changed":
      return Boolean(event.computer) && hand > 0;
    case "relink_dropped":
      return event.by !== seat;
    case "host_changed":
      return event.seat === seat;
    default:
      return event.type === "reclaimed";
  }
}

/** The latest in this hand's history. @type {Source} */
function news({ history }, position) {
  const line = history.lines.findLast(({ event }) => isNews(event, position));
  return line ? { key: `news ${line.event.n}`, text: line.text } : false;
}

/** An address copied from a player's address bar has no key, so it only watches. @type {Source} */
function watching({ seat, connection }, { hand }) {
  const expectsSeat = !hand || location.hash.startsWith("#seat=");
  const isWatching = seat === null && connection === "online";
  return isWatching && expectsSeat && { key: "watching", text: labels.watching };
}

/** Shown until the hand that was dealt afresh is over. @type {Source} */
function restored(_, { opened, settlements }) {
  return (
    Boolean(opened.continues) && !settlements.length && { key: "restored", text: labels.restored }
  );
}

/** @type {Source} */
function standIn(table, position) {
  const { seat, turn, room } = table;
  if (seat === null) return false;
  if (room.stoodIn.has(seat)) {
    const actions = [button(labels.takeBack, () => table.send("take_back"))];
    return { key: `stood in ${position.hand}`, text: labels.stoodIn, actions };
  }
  if (position.hand && room.hasStandIn(seat, position.hand)) {
    return { key: `in after ${position.hand}`, text: labels.inFromNextHand };
  }
  if (!turn || turn.seat === seat || !isPlayedByPerson(table, position, turn.seat)) return false;
  return (
    secondsUntilStandIn(table, turn.seat) === 0 && {
      key: `slow ${turn.id}`,
      text: wording.hasNotPlayed(playerName(position, turn.seat), table.waits.stand_in),
      actions: [button(labels.standIn, () => table.send("stand_in", { seat: turn.seat }))],
    }
  );
}

/** @type {Source} */
function newLinks(table, position) {
  return [...table.room.relinksAsked].map(([seat, { n, by }]) => {
    /** @param {string} label @param {boolean} agree */
    const answer = (label, agree) => button(label, () => table.send("consent", { seat, agree }));
    return {
      key: `new link ${n}`,
      text: wording.newLinkRequest(position, seat, by),
      actions:
        by === table.seat
          ? [answer(labels.cancel, false)]
          : [answer(labels.agree, true), answer(labels.refuse, false)],
    };
  });
}

/** @type {Source} */
function provisionalLinks({ room, isOver }, position) {
  return (isOver ? [] : [...room.provisional]).map((seat) => ({
    key: `provisional ${room.relinksSettled.findLast((each) => each.seat === seat)?.n}`,
    text: wording.provisionalLink(position, seat),
  }));
}

/** @type {Source} */
function votes(table, position) {
  return position.seats.flatMap((seat) => {
    const voters = votersOn(table, seat);
    if (!voters.length || !canVoteOn(table, seat)) return [];
    const agree = !voters.some((voter) => voter === table.seat);
    const vote = () => table.send("oust", { seat, agree });
    return {
      key: `vote ${table.room.votes.findLast((each) => each.seat === seat)?.at}`,
      text: wording.votes(position, seat, voters),
      actions: [button(agree ? labels.agree : labels.withdraw, vote)],
    };
  });
}

/** @type {Source} */
function privateLinkOffer(table) {
  if (table.seat === null || table.room.expired || table.ticket?.offered) return false;
  return {
    key: OFFER,
    text: storageHasFailed() ? labels.notRemembered : labels.saveLink,
    actions: [button(labels.getLink, () => showPrivateLink(table))],
  };
}
