// Wording that several areas share: players' names, sharing a link, and the pickers.

import { counted, formatDuration, parts } from "./format.js";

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

/** @type {Record<string, string>} */
const IRREGULAR = { are: "is", were: "was", have: "has", go: "goes" };

/** The form of a verb for a seat: "take" or "takes". @param {Seating} seating @param {number} seat @param {string} verb */
export const agree = (seating, seat, verb) =>
  seat === seating.seat ? verb : (IRREGULAR[verb] ?? `${verb}s`);

/**
 * The start of a sentence about a seat: "You take" or "North takes".
 * @param {Seating} seating
 * @param {number} seat
 * @param {string} verb
 */
export function does(seating, seat, verb, name = playerName(seating, seat)) {
  return `${seat === seating.seat ? "You" : name} ${agree(seating, seat, verb)}`;
}

/** @param {number} count */
export const waitingForPlayers = (count) => `Waiting for ${counted(count, "more player")}`;

/** How a room of a fixed number of hands is won. @param {{hands?: number}} opened */
export const fixedFinish = ({ hands }) =>
  hands ? `The most counters after ${counted(hands, "hand")} wins.` : undefined;

/** For a link to a replay or a review. @param {{kind: string}} opened @param {Lobby} lobby */
export const shortLived = ({ kind }, { computer_table_lasts: lasts }) =>
  kind === "computer"
    ? `This link stops working ${formatDuration(lasts)} after the game’s own page is closed. To keep the hands, download them from the replay.`
    : undefined;

/** Tells apart buttons with the same label. @param {string} label @param {string} target */
export const actionOn = (label, target) => `${label}: ${target}`;

/** @param {Part} level @param {string} description */
export const levelNote = (level, description) => parts`${level}. ${description}`;

/** Only a club's table has a number. @param {{number: number | null}} table */
export const tableName = ({ number }) => (number ? `Table ${number}` : undefined);
