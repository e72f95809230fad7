// The history's sentences for a room's events: seats, stand-ins and links.

/** @import { Position } from "../position.js" */
/** @import { TableEvent } from "../api-types.js" */

import { bySubject, nameOrYou, playerName } from "./common.js";

/**
 * A sentence for a room's event that `position` has just applied, if it needs one.
 * @param {Position} position
 * @param {TableEvent} event
 * @returns {string | undefined}
 */
export function describeEvent(position, event) {
  const seat = ("seat" in event && event.seat) || 0;
  const player = nameOrYou(position, seat);
  /** @param {number} subject @param {string} you @param {(name: string) => string} other */
  const say = (subject, you, other) => bySubject(position, subject, you, other);
  switch (event.type) {
    case "seated":
      if (event.bot) return `${playerName(position, seat)}, a bot, sits down.`;
      return say(seat, "You sit down.", (name) => `${name} sits down.`);
    case "player_changed":
      if (event.computer) return `A computer takes seat ${seat + 1}.`;
      if (event.bot) return `${playerName(position, seat)}, a bot, has seat ${seat + 1}.`;
      return say(seat, `You have seat ${seat + 1}.`, (name) => `${name} has seat ${seat + 1}.`);
    case "vacated":
      return `Seat ${seat + 1} is free again.`;
    case "host_changed":
      return say(seat, "You are now the host.", (name) => `${name} is now the host.`);
    case "stood_in":
      return say(
        event.by,
        `You let a computer stand in for ${player}.`,
        (name) => `${name} lets a computer stand in for ${player}.`,
      );
    case "took_back":
      return say(seat, "You are back.", (name) => `${name} is back.`);
    case "removed":
      if (event.by === null) return `${playerName(position, seat)} is no longer in the club.`;
      return say(event.by, `You remove ${player}.`, (name) => `${name} removes ${player}.`);
    case "member_relinked":
      return `The organiser gives ${player} a new link. The old one no longer works.`;
    case "relinked": {
      const old = event.provisional
        ? "It is a loan, which the old one can take back."
        : "The old one no longer works.";
      return say(
        event.by[0],
        `You make a new link for ${player}. ${old}`,
        (name) => `${name} makes a new link for ${player}. ${old}`,
      );
    }
    case "reseated":
      if (event.from_hand) {
        return say(
          seat,
          `You play from hand ${event.from_hand}.`,
          (name) => `${name} plays from hand ${event.from_hand}.`,
        );
      }
      return say(seat, "You sit down, by a link.", (name) => `${name} sits down, by a link.`);
    case "reclaimed":
      return say(
        seat,
        "Your seat was lent while you were away, and is yours again.",
        (name) => `The loan has ended, and the seat is back with ${name}.`,
      );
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
