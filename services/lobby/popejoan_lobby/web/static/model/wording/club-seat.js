// The wording of the way between a club and its tables, which the home page and the table share.

/** @import { Me, OwnSeat } from "../api-types.js" */

import { t } from "./catalogue.js";

/** @param {OwnSeat} seat */
export const seatCall = ({ round_of_evening: round, number: table, seated }) =>
  t("club-seat-call", { round, table, seated });

/** @param {OwnSeat} seat */
export const goToSeat = ({ seated }) => t("club-seat-go", { seated });

/** A club's line on the home page. @param {Me} me */
export function standing({ organiser, here, seat }) {
  if (seat) return seatCall(seat);
  if (organiser) return t("club-seat-organiser");
  return t(here ? "club-seat-in-next-round" : "club-seat-member");
}
