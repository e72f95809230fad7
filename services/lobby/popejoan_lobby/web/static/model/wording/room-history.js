// The history's sentences for a room's events: seats, stand-ins and links.

import { t } from "./catalogue.js";
import { about, playerName } from "./common.js";

/**
 * A sentence for a room's event that `position` has just applied, if it needs one.
 * @param {Position} position
 * @param {TableEvent} event
 * @returns {string | undefined}
 */
export function describeEvent(position, event) {
  const seat = ("seat" in event && event.seat) || 0;
  const player = about(position, seat);
  const [name, number] = [player.name, seat + 1];
  /** For what one seat does to another, where the reader may be either. @param {number} by */
  const doneBy = (by) => ({
    by: playerName(position, by),
    name,
    reader: by === position.seat ? "doer" : player.you ? "target" : "neither",
  });
  switch (event.type) {
    case "seated":
      return event.bot ? t("history-bot-sits", { name }) : t("history-sits", player);
    case "player_changed":
      if (event.computer) return t("history-computer-takes-seat", { number });
      if (event.bot) return t("history-bot-has-seat", { name, number });
      return t("history-has-seat", { ...player, number });
    case "vacated":
      return t("history-vacated", { number });
    case "host_changed":
      return t("history-host", player);
    case "stood_in":
      return t("history-stood-in", doneBy(event.by));
    case "took_back":
      return t("history-back", player);
    case "removed":
      if (event.by === null) return t("history-expelled", { name });
      return t("history-removed", doneBy(event.by));
    case "member_relinked":
      return `${t("history-organiser-relinks", player)} ${t("history-old-link-void")}`;
    case "relinked": {
      const old = t(event.provisional ? "history-loan" : "history-old-link-void");
      return `${t("history-relinks", doneBy(event.by[0]))} ${old}`;
    }
    case "reseated":
      if (event.from_hand) return t("history-plays-from", { ...player, hand: event.from_hand });
      return t("history-sits-by-link", player);
    case "reclaimed":
      return t("history-reclaimed", player);
    case "erased":
      return t("history-erased", { number });
    case "title_erased":
      return t("history-title-erased");
    case "expired":
      return t("history-expired");
    default:
      return undefined;
  }
}
