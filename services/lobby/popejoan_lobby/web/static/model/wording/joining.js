// The wording on the way from a link to a seat.

/** @import { Loss } from "../room-state.js" */
/** @import { Refusal } from "../api-types.js" */

import { formatDuration, parts } from "./format.js";
import { labels as general } from "./room.js";

export const labels = {
  goToSeat: "Go to your seat",
  watchInstead: "Look at the table",
  sitAgain: "Sit down again",
  whoIsPlaying: "Who is playing?",
  severalSeats: "This browser has been used to sit at this table.",
  someoneElse: "Someone else",
  alreadySeated: "This browser has a seat here already.",
  latecomer:
    "The game has begun, and a computer is playing your seat. You take over from the next hand.",
};

const ASK_FOR_A_LINK =
  "If the seat is yours, open your private link, go back to the browser that you sat down in, or ask someone at the table for a new link.";

/** @type {Record<Loss, string[]>} */
const LOSSES = {
  left: ["You have left the table", "Your seat is free for someone else."],
  removed: ["The host has removed you", "If you should be playing, ask the host for a link."],
  expelled: ["You are no longer in the club", "A computer plays your seat. You can still watch."],
  relinked: [
    "This link no longer works",
    "Your seat has been given a new link. If you are to go on playing, ask for it to be sent to you.",
  ],
  reclaimed: [
    "The seat has been taken back",
    "It was lent to you, and has gone back to its old link. If that is yours, carry on there.",
  ],
};

/**
 * A title and an explanation for a refused join.
 * @param {Refusal} refusal
 * @param {Pick<Lobby, "room_lasts">} lobby
 * @param {Loss} [loss]  How the key lost its seat, if that is known.
 */
export function joinFailure({ code, message }, { room_lasts }, loss) {
  /** @type {Record<string, string[]>} */
  const known = {
    invite_used: [
      "This link has been used",
      `It has seated someone, or a newer link has replaced it. ${ASK_FOR_A_LINK}`,
    ],
    bad_invite: [
      "This link opens no seat",
      "Part of it may have been lost. Ask for it to be sent again.",
    ],
    bad_key: [
      "This link no longer works",
      "The seat has a new link, or part of this one is missing. Ask someone at the table for a new link.",
    ],
    unseated: [
      "This link no longer has a seat",
      "The seat was given up, or has gone to someone else or to a computer. To play, ask the host for a link.",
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
  return loss ? LOSSES[loss] : (known[code] ?? [general.failed, message]);
}

/**
 * The line above the game's title.
 * @param {Part | undefined} returning  The player whom the link is for, if it keeps their name.
 * @param {boolean} isHost
 */
export function greeting(returning, isHost) {
  if (returning) return parts`${returning}, welcome back to`;
  return isHost ? "Your room is ready for" : "You are invited to play";
}

/** @param {Part} name */
export const iAm = (name) => parts`I am ${name}`;
