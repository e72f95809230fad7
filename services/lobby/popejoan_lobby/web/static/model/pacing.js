// The pause between showing one event and the next, in milliseconds.

/** @import { TableEvent } from "./table-types.js" */

/** @param {TableEvent | undefined} shown @param {TableEvent} next */
export function pauseBetween(shown, next) {
  if (shown?.type === "dressed") return 500;
  switch (next.type) {
    case "played":
      return shown?.type === "stopped" ? 800 : 400;
    case "claimed":
    case "stopped":
      return 250;
    case "hand_ended":
    case "dressed":
      return 700;
    default:
      return 0;
  }
}
