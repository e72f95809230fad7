// The history's sentences for a room's events: seats, stand-ins and links.

import { does, nameOrYou, playerName } from "./common.js";

/**
 * A sentence for a room's event that `position` has just applied, if it needs one.
 * @param {Position} position
 * @param {TableEvent} event
 * @returns {string | undefined}
 */
export function describeEvent(position, event) {
  const seat = ("seat" in event && event.seat) || 0;
  const player = nameOrYou(position, seat);
  const they = (/** @type {string} */ verb) => does(position, seat, verb);
  switch (event.type) {
    case "seated":
      if (event.bot) return `${playerName(position, seat)}, a bot, sits down.`;
      return `${they("sit")} down.`;
    case "player_changed":
      if (event.computer) return `A computer takes seat ${seat + 1}.`;
      if (event.bot) return `${playerName(position, seat)}, a bot, has seat ${seat + 1}.`;
      return `${they("have")} seat ${seat + 1}.`;
    case "vacated":
      return `Seat ${seat + 1} is free again.`;
    case "host_changed":
      return `${they("are")} now the host.`;
    case "stood_in":
      return `${does(position, event.by, "let")} a computer stand in for ${player}.`;
    case "took_back":
      return `${they("are")} back.`;
    case "removed":
      if (event.by === null) return `${playerName(position, seat)} is no longer in the club.`;
      return `${does(position, event.by, "remove")} ${player}.`;
    case "member_relinked":
      return `The organiser gives ${player} a new link. The old one no longer works.`;
    case "relinked": {
      const old = event.provisional
        ? "It is a loan, which the old one can take back."
        : "The old one no longer works.";
      return `${does(position, event.by[0], "make")} a new link for ${player}. ${old}`;
    }
    case "reseated":
      if (event.from_hand) return `${they("play")} from hand ${event.from_hand}.`;
      return `${they("sit")} down, by a link.`;
    case "reclaimed":
      if (seat === position.seat)
        return "Your seat was lent while you were away, and is yours again.";
      return `The loan has ended, and the seat is back with ${player}.`;
    case "erased":
      return `Whoever runs this site has erased the name and the talk of seat ${seat + 1}.`;
    case "title_erased":
      return "Whoever runs this site has erased the room’s title.";
    case "expired":
      return "This room has expired.";
    default:
      return undefined;
  }
}
