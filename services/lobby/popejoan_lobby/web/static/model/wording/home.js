// The wording of the home page.

/** @import { Summary } from "../api-types.js" */

import { waitingForPlayers } from "./common.js";
import { counted, formatDuration, formatList } from "./format.js";

export const labels = {
  notALink: "That is not a link to a table or a club.",
  tryGame: "Try",
  noComputers: "None",
  unknownRoom: "A room",
  remove: "Remove",
  rematch: "Rematch: ",
};

/** @param {string} game */
export const tryGame = (game) => `Try ${game}`;

/** @param {number} seat */
export const computerName = (seat) => `Computer ${seat + 1}`;

/** @param {number} count */
export const guests = (count) =>
  count ? `You, and ${counted(count, "friend")} to invite by link.` : "Just you and the computers.";

/** @param {number} [hands]  The number of hands, if the room has a fixed number. */
export const lengthNote = (hands) =>
  hands ? `${hands} hands, with the deal shared evenly.` : "The deal may not be shared evenly.";

export const removal = {
  label: "Forget this room",
  outcome:
    "This browser will forget your seat. Without your private link, you cannot then see its chat or join its rematch.",
};

/** @param {Summary} room @param {number | null} seat  The viewer's seat, if the browser has just one. */
export function roomCompany({ players }, seat) {
  const names = players.flatMap((player, other) =>
    other !== seat && player && !player.computer ? player.name : [],
  );
  return names.length ? `With ${formatList(names)}` : `A room for ${players.length}`;
}

/** @param {Summary} room @param {number | null} seat @param {boolean} [isRematchWaiting] */
export function roomStatus(room, seat, isRematchWaiting) {
  const { status, players, hand, turn, winners, latecomers } = room;
  /** @param {number} other */
  const name = (other) => (other === seat ? "you" : (players[other]?.name ?? ""));
  if (status === "expired") return "Expired";
  if (status === "waiting") return waitingForPlayers(players.filter((player) => !player).length);
  if (status === "finished") {
    // A latecomer did not play all of their seat's hands, so the win is the seat's.
    const winner = (/** @type {number} */ other) =>
      latecomers.includes(other) ? `seat ${other + 1}` : name(other);
    const won = `Won by ${formatList(winners.map(winner))}`;
    return isRematchWaiting ? `${won}. A rematch has been called.` : won;
  }
  if (!turn) return `Hand ${hand} is over`;
  return turn.seat === seat ? `Hand ${hand}: your turn` : `Hand ${hand}: ${name(turn.seat)}’s turn`;
}

/** @param {number} milliseconds */
export const expiresIn = (milliseconds) => `Expires in ${formatDuration(milliseconds)}`;
