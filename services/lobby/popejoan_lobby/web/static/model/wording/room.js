// The wording that every table needs: its connection, and the wait after a hand.

import { othersNotReady, secondsUntilDeal } from "../waits.js";
import { does, playerName } from "./common.js";
import { formatList } from "./format.js";

export const labels = {
  failed: "That did not work",
  tryAgain: "Try again",
  reconnecting: "Reconnecting…",
  notReachedYet: "The table cannot be reached yet. This page keeps trying.",
  notSent: "One moment: the page is reconnecting.",
  noTable: "There is no table here",
  noTableReason: "It has ended and been cleared away, or part of the link is missing.",
  waitingForComputer: "Waiting for a computer player. Play goes on as soon as one answers.",
  dismiss: "Dismiss",
  backToClub: "Back to the club",
  rematch: "Rematch",
  joinRematch: "Join the rematch",
};

/** @param {string} problem  What the server said was wrong, if anything. */
export const reconnectingNotice = (problem) => `Reconnecting… ${problem || "The game is safe."}`;

/**
 * What the room is waiting for after a hand.
 * @param {TableState} table
 * @param {Position} position
 */
export function afterHand(table, position, { brief = false } = {}) {
  const { rematch, expired } = table.room;
  if (rematch) return `${does(position, rematch.by, "have")} called for a rematch.`;
  if (!position.handIsOver || position.winners.length) return "";
  if (position.opened.kind !== "room" || expired) return "";
  const deal = `Next deal in ${secondsUntilDeal(table)}\u00a0s.`;
  const names = othersNotReady(table, position).map((seat) => {
    const name = playerName(position, seat);
    return table.connected.includes(seat) ? name : `${name} (away)`;
  });
  return names.length && !brief ? `${deal} Waiting for ${formatList(names)}.` : deal;
}
