// Wording that several areas share: players' names, sharing a link, and the pickers.

/** @import { Seating } from "../position.js" */
/** @import { Part } from "./format.js" */

import { parts, plural } from "./format.js";

export const labels = {
  unreachable: "The server cannot be reached. Try again in a moment.",
  copy: "Copy",
  qrCode: "QR code",
  share: "Share",
  copied: "Link copied.",
};

// Words that the pages put where a name could stand.
const LABELS_LIKE_NAMES =
  /^(you|stock|not dealt|all the cards|hand|score|stop|lead|dealer|away|bot|stand-in|pope|matrimony|intrigue|ace|king|queen|jack|first out|comp \d)$/i;

/** @param {string} name */
export const isLabel = (name) => LABELS_LIKE_NAMES.test(name);

/**
 * A seat's name as a heading or in a list. One that reads like a label is put in quotation marks.
 * @param {Seating} seating
 * @param {number} seat
 */
export function playerName({ seat: viewer, opened, players }, seat) {
  if (seat === viewer && opened.kind === "computer") return "You";
  const name = players[seat]?.name;
  if (name === undefined) return emptySeat(seat);
  const likeEmptySeat = players.some((player, other) => !player && name === emptySeat(other));
  return likeEmptySeat || isLabel(name) ? `“${name}”` : name;
}

/** @param {number} seat */
const emptySeat = (seat) => `Seat ${seat + 1}`;

/** A seat's name inside a sentence. @param {Seating} seating @param {number} seat */
export function nameOrYou(seating, seat) {
  return seat === seating.seat ? "you" : playerName(seating, seat);
}

/**
 * Choose between two forms of a sentence: about the viewer, or about another player.
 * @param {Seating} position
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

/** How a room of a fixed number of hands is won. @param {{hands?: number}} opened */
export const fixedFinish = ({ hands }) =>
  hands
    ? plural(hands, {
        one: `The most counters after ${hands} hand wins.`,
        other: `The most counters after ${hands} hands wins.`,
      })
    : undefined;

/** Tells apart buttons with the same label. @param {string} label @param {string} target */
export const actionOn = (label, target) => `${label}: ${target}`;

/** @param {Part} level @param {string} description */
export const levelNote = (level, description) => parts`${level}. ${description}`;
