// The wording of what a club's members are told.

/** @import { Me } from "../api-types.js" */
/** @import { ListedMember } from "../club.js" */

import { t } from "./catalogue.js";

/** @param {Me} me */
export function ownStatus({ here, seat }) {
  if (seat) return t("club-people-at-table", { table: seat.number, round: seat.round_of_evening });
  return t(here ? "club-people-in-next-round" : "club-people-say-here");
}

/**
 * The words after a name in the list of members.
 * @param {ListedMember} member @param {boolean} isOwn
 */
export function memberStatus({ bot, here, new_link, removed }, isOwn) {
  if (removed) return t("status-has-left");
  const words = [
    bot && t("status-a-bot"),
    t(here ? "status-here" : "status-away"),
    isOwn && t("status-you"),
    new_link && t("status-new-link"),
  ];
  return words.filter(Boolean).join(", ");
}
