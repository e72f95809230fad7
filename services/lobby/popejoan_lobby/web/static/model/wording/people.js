// The wording of a room's people: the waiting room, and what one can do about a seat.

import { t } from "./catalogue.js";
import { about, fixedFinish, levelName, playerName } from "./common.js";
import { formatDuration } from "./format.js";

/** @param {TableState} table @param {Position} position */
export function waitingTitle({ room, isRematch }, { players, opened }) {
  if (room.expired) return t("waiting-expired");
  const kind = opened.continues ? "continued" : isRematch ? "rematch" : "new";
  return t("waiting-title", { kind, count: players.filter((player) => !player).length });
}

/** @param {TableState} table @param {Position} position */
export function waitingText(table, position) {
  if (table.room.expired) {
    return t("waiting-nobody-came", { duration: formatDuration(table.lobby.room_lasts) });
  }
  const seat = table.held.may.some(({ type }) => type === "fill") ? table.seat : table.held.host;
  const sentences = [
    t("waiting-deal"),
    position.opened.continues && t("waiting-old-links"),
    seat !== null && position.players[seat] && t("waiting-if-late", about(position, seat)),
    table.inClub && t("waiting-in-club"),
    fixedFinish(position.opened),
    position.opened.forced === "automatic" && t("waiting-quick-play"),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * The words after a name in the list of seats.
 * @param {TableState} table
 * @param {Position} position
 * @param {number} seat
 */
export function seatStatus(table, { players }, seat, { muted = false } = {}) {
  const player = players[seat];
  if (!player) return t(table.room.expired ? "status-never-came" : "status-awaited");
  if (player.computer) return levelName(player.computer);
  const presence = table.connected.includes(seat) ? "status-here" : "status-away";
  const words = [
    t(seat === table.seat ? "status-you" : presence),
    player.bot && t("felt-bot"),
    seat === table.held.host && t("status-host"),
    table.held.seats[seat]?.lent && t("status-lent"),
    muted && t("status-muted"),
  ];
  return words.filter(Boolean).join(", ");
}

/** @param {Position} position @param {number} seat */
export function seatLinkTitle(position, seat) {
  return position.players[seat]
    ? t("people-link-for", { name: playerName(position, seat) })
    : t("people-link-for-seat", { number: seat + 1 });
}

/** @param {TableState} table @param {Position} position @param {number} seat */
export function newLinkChoice(table, position, seat) {
  const player = position.players[seat];
  const isForAnother = !player || player.computer;
  const sentences = [
    player?.computer && t("people-link-takes-over"),
    !isForAnother && t("people-link-if-lost", { name: playerName(position, seat) }),
    t(table.isHost ? "people-link-voids-others" : "people-link-only-lends"),
    !isForAnother && position.hand && t("people-link-computer-plays"),
  ];
  return {
    label: t(table.isHost ? "people-make-link" : "people-lend-seat"),
    outcome: sentences.filter(Boolean).join(" "),
  };
}
