// The wording of the home page's list of rooms.

/** @import { Summary } from "../api-types.js" */

import { t } from "./catalogue.js";
import { shownName } from "./common.js";
import { formatList } from "./format.js";

/** @param {Summary} room @param {number | null} seat  The viewer's seat, if the browser has just one. */
export function roomCompany({ players }, seat) {
  const names = players.flatMap((player, other) =>
    other !== seat && player && !player.computer ? shownName(player.name) : [],
  );
  if (!names.length) return t("home-room-for", { seats: players.length });
  return t("home-room-with", { names: formatList(names) });
}

/** @param {Summary} room @param {number | null} seat @param {boolean} [isRematchWaiting] */
export function roomStatus(room, seat, isRematchWaiting) {
  const { status, players, hand, turn, winners, latecomers } = room;
  /** @param {number} other */
  const nameOf = (other) =>
    other === seat ? t("status-you") : shownName(players[other]?.name ?? "");
  if (status === "expired") return t("home-expired");
  if (status === "waiting") {
    return t("waiting-title", { kind: "new", count: players.filter((player) => !player).length });
  }
  if (status === "finished") {
    // A latecomer did not play all of their seat's hands, so the win is the seat's.
    const winner = (/** @type {number} */ other) =>
      latecomers.includes(other) ? t("home-seat", { number: other + 1 }) : nameOf(other);
    const won = t("common-won-by", { names: formatList(winners.map(winner)) });
    return isRematchWaiting ? `${won}. ${t("home-rematch-called")}` : won;
  }
  if (!turn) return t("home-hand-over", { hand });
  return t("home-turn", { hand, you: turn.seat === seat, name: nameOf(turn.seat) });
}
