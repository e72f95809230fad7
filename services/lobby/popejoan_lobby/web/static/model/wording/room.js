// The wording of a room: joining, the waiting room, links, notices, chat and the shuffle check.

/** @import { Position } from "../position.js" */
/** @import { TableState } from "../table-state.js" */
/** @import { Lobby, Refusal } from "../table-types.js" */
/** @import { Part } from "./format.js" */

import { othersNotReady, secondsUntilDeal, whoCanFill } from "../waits.js";
import { bySubject, playerName, waitingForPlayers } from "./common.js";
import { formatDuration, formatList, parts, plural } from "./format.js";

export const labels = {
  failed: "That did not work",
  tryAgain: "Try again",
  reconnecting: "Reconnecting…",
  notReachedYet: "The table cannot be reached yet. This page keeps trying.",
  notSent: "One moment: the page is reconnecting.",
  noTable: "There is no table here",
  noTableReason: "It has ended and been cleared away, or part of the link is missing.",
  goToSeat: "Go to your seat",
  watchInstead: "Look at the table",
  backToSeat: "Go back to it",

  fillLevel: "If you give a seat to a computer",
  fill: "Computer",
  newLink: "New link",
  needsConsent: "A second player must agree.",
  newLinkNote: "Send it to them. Their old link has stopped working.",
  groupLink: "Link for the group",
  privateLink: "Your private link",
  privateLinkNote:
    "It opens your seat in any browser, on any device. Whoever has it sees your cards, so send it only to yourself.",
  watchLinkButton: "Watch link",
  watchLink: "Link for watching",
  watchLinkNote: "It shows the play and nobody’s hand.",
  rematch: "Rematch",
  joinRematch: "Join the rematch",

  waitingForComputer: "Waiting for a computer player. Play goes on as soon as one answers.",
  watching: "You are watching. To play, open your private link, or ask for an invitation.",
  stoodIn: "A computer is playing for you.",
  takeBack: "Take my seat back",
  backNextHand: "You are back in from the next hand. A computer plays this one out.",
  standIn: "Let a computer stand in",
  answerAbove: "Answer at the top of the page.",
  cancel: "Cancel",
  agree: "Agree",
  refuse: "Refuse",
  saveLink: "Save a link to get back to your seat.",
  getLink: "Get my link",
  notNow: "Not now",

  shuffleSound:
    "The log holds the commitment that this page saw, and the random nonce that it sent afterwards.",
  shuffleUnsound:
    "Do not trust these deals: the log does not hold the commitment that this page saw and the nonce that it sent.",
  commitment: "Commitment",
  nonce: "Your nonce",
  howToVerify: "To check every deal on your own computer:",
};

// Joining

const ASK_FOR_A_LINK =
  "If the seat is yours, go back to the browser that you sat down in, or ask someone at the table for a new link.";

/**
 * A title and an explanation for a refused join.
 * @param {Refusal} refusal
 * @param {Pick<Lobby, "room_lasts">} lobby
 */
export function joinFailure({ code, message }, { room_lasts }) {
  /** @type {Record<string, string[]>} */
  const known = {
    invite_used: ["This link has been used", `Each link seats one person, once. ${ASK_FOR_A_LINK}`],
    bad_invite: [
      "This link opens no seat",
      "Part of it may have been lost. Ask for it to be sent again.",
    ],
    bad_key: [
      "This link no longer works",
      "The seat has gone to a new link or to a computer, or this link is incomplete.",
    ],
    too_many_watchers: [
      "The table is crowded",
      "It has all the watchers that it may. Try again later.",
    ],
    room_full: ["Every seat is taken", ASK_FOR_A_LINK],
    expired: [
      "This room has expired",
      `A room closes when nobody has played in it for ${formatDuration(room_lasts)}.`,
    ],
  };
  return known[code] ?? [labels.failed, message];
}

/**
 * The line above the game's title.
 * @param {Position} position
 * @param {number} seat  The one offered.
 */
export function greeting({ players, opened }, seat) {
  const returning = players[seat];
  if (returning) return `${returning.name}, welcome back to`;
  return seat === opened.host ? "Your room is ready for" : "You are invited to play";
}

/** @param {Part} link */
export const alreadySeated = (link) => parts`This browser has a seat here already. ${link}`;

// The waiting room and the list of seats

/** @param {TableState} table @param {Position} position */
export function waitingTitle({ room, isRematch }, { players }) {
  if (room.expired) return "This room has expired";
  const count = players.filter((player) => !player).length;
  if (!isRematch) return waitingForPlayers(count);
  return plural(count, {
    one: `Rematch: waiting for ${count} more player`,
    other: `Rematch: waiting for ${count} more players`,
  });
}

/** @param {TableState} table @param {Position} position */
export function waitingText(table, position) {
  if (table.room.expired) return `Nobody came for ${formatDuration(table.lobby.room_lasts)}.`;
  const deal = "The cards are dealt as soon as every seat is taken.";
  const seat = whoCanFill(table, position);
  if (!position.players[seat]) return deal;
  const fill = bySubject(
    position,
    seat,
    "If someone is not coming, you can give their seat to a computer.",
    (name) => `If someone is not coming, ${name} can give their seat to a computer.`,
  );
  return `${deal} ${fill}`;
}

/**
 * The word after a name in the list of seats.
 * @param {TableState} table
 * @param {Position} position
 * @param {number} seat
 */
export function seatStatus(table, { players }, seat) {
  const player = players[seat];
  if (!player) return table.room.expired ? "never came" : "awaited";
  if (player.computer) return player.computer;
  if (seat === table.seat) return "you";
  return table.connected.includes(seat) ? "here" : "away";
}

/** @param {Position} position @param {number} seat */
export function seatLinkTitle({ players }, seat) {
  const player = players[seat];
  return player ? `Link for ${player.name}` : `Link for seat ${seat + 1}`;
}

/** @param {string} name */
export const fillSeat = (name) => `Computer takes ${name}`;

/** @param {string} name */
export const newLinkFor = (name) => `New link for ${name}`;

// Notices

/** @param {string} problem  What the server said was wrong, if anything. */
export const reconnectingNotice = (problem) => `Reconnecting… ${problem || "Nothing is lost."}`;

/** @param {string} name @param {number} milliseconds */
export function hasNotPlayed(name, milliseconds) {
  const minutes = Math.floor(milliseconds / 60_000);
  return plural(minutes, {
    one: `${name} has not played for over a minute.`,
    other: `${name} has not played for over ${minutes} minutes.`,
  });
}

/** @param {Position} position @param {number} seat @param {number} by */
export function newLinkRequest(position, seat, by) {
  const player = playerName(position, seat);
  return bySubject(
    position,
    by,
    `Another player must agree to a new link for ${player}.`,
    (name) => `${name} wants a new link for ${player}, who would lose the old one.`,
  );
}

/**
 * What the room is waiting for after a hand.
 * @param {TableState} table
 * @param {Position} position
 */
export function afterHand(table, position, { brief = false } = {}) {
  const { rematch, expired } = table.room;
  if (rematch) return `${playerName(position, rematch.by)} has called for a rematch.`;
  if (!position.handIsOver || position.winners.length) return "";
  if (position.opened.kind !== "room" || expired) return "";
  const deal = `Next deal in ${secondsUntilDeal(table)}\u00a0s.`;
  const names = othersNotReady(table, position).map((seat) => {
    const name = playerName(position, seat);
    return table.connected.includes(seat) ? name : `${name} (away)`;
  });
  return names.length && !brief ? `${deal} Waiting for ${formatList(names)}.` : deal;
}

/** @param {string} reason */
export const shuffleNotChecked = (reason) => `The shuffle could not be checked. ${reason}`;
