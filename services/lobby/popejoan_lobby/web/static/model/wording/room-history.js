// The history's sentences for a room's events: seats, stand-ins and links.

/** @import { Position } from "../position.js" */
/** @import { TableEvent } from "../table-types.js" */

import { bySubject, nameOrYou } from "./common.js";

/**
 * A sentence for a room's event that `position` has just applied, if it needs one.
 * @param {Position} position
 * @param {TableEvent} event
 * @returns {string | undefined}
 */
export function describeEvent(position, event) {
  const player = "seat" in event && event.seat !== undefined && nameOrYou(position, event.seat);
  switch (event.type) {
    case "seated":
      return bySubject(position, event.seat, "You sit down.", (name) => `${name} sits down.`);
    case "stood_in":
      return bySubject(
        position,
        event.by,
        `You let a computer stand in for ${player}.`,
        (name) => `${name} lets a computer stand in for ${player}.`,
      );
    case "took_back":
      return bySubject(position, event.seat, "You are back.", (name) => `${name} is back.`);
    case "relink_asked":
      return bySubject(
        position,
        event.by,
        `You ask for a new link for ${player}.`,
        (name) => `${name} asks for a new link for ${player}.`,
      );
    case "relink_dropped":
      return `There will be no new link for ${player}.`;
    case "relinked":
      return bySubject(
        position,
        event.by[0],
        `You make a new link for ${player}. The old one no longer works.`,
        (name) => `${name} makes a new link for ${player}. The old one no longer works.`,
      );
    case "reseated":
      return bySubject(
        position,
        event.seat,
        "You are back, by the new link.",
        (name) => `${name} is back, by the new link.`,
      );
    case "expired":
      return "This room has expired.";
    default:
      return undefined;
  }
}
