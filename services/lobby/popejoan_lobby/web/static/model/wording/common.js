// Wording that several areas share: players' names, sharing a link, and the pickers.

/** @import { Position } from "../position.js" */
/** @import { Part } from "./format.js" */

import { parts, plural } from "./format.js";

export const labels = {
  unreachable: "The server cannot be reached. Try again in a moment.",
  copy: "Copy",
  qrCode: "QR code",
  share: "Share",
  copied: "Link copied.",
};

/** A seat's name as a heading or in a list. @param {Position} position @param {number} seat */
export function playerName(position, seat) {
  if (seat === position.seat && position.opened.kind === "computer") return "You";
  return position.players[seat]?.name ?? `Seat ${seat + 1}`;
}

/** A seat's name inside a sentence. @param {Position} position @param {number} seat */
export function nameOrYou(position, seat) {
  return seat === position.seat ? "you" : playerName(position, seat);
}

/**
 * For where a computer's whole name would not fit.
 * @param {Position} position
 * @param {number} seat
 */
export function shortName(position, seat) {
  return position.players[seat]?.computer ? `Comp ${seat + 1}` : nameOrYou(position, seat);
}

/**
 * Choose between two forms of a sentence: about the viewer, or about another player.
 * @param {Position} position
 * @param {number} seat  The sentence's subject.
 * @param {string} you
 * @param {(name: string) => string} other
 */
export function bySubject(position, seat, you, other) {
  return seat === position.seat ? you : other(playerName(position, seat));
}

/** @param {number} count */
export const waitingForPlayers = (count) =>
  plural(count, {
    one: `Waiting for ${count} more player`,
    other: `Waiting for ${count} more players`,
  });

/** Tells apart buttons with the same label. @param {string} label @param {string} target */
export const actionOn = (label, target) => `${label}: ${target}`;

/** @param {Part} level @param {string} description */
export const levelNote = (level, description) => parts`${level}. ${description}`;
