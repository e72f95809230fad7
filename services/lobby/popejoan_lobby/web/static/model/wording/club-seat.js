// The wording of the way between a club and its tables, which the home page and the table share.

/** @import { Me, OwnSeat } from "../api-types.js" */

export const labels = {
  unknownClub: "A club",
  remove: "Remove",
};

export const removal = {
  label: "Forget this club",
  outcome:
    "This browser will forget the club. To get back you will need your private link, or the organiser’s.",
};

/** @param {OwnSeat} seat */
export const seatCall = ({ round_of_evening: round, number, seated }) =>
  seated
    ? `Round ${round}: you are at table ${number}.`
    : `Round ${round}: table ${number} is ready.`;

/** @param {OwnSeat} seat */
export const goToSeat = ({ seated }) => (seated ? "Back to your seat" : "Take your seat");

/** @param {OwnSeat} seat */
export const onToRound = ({ round_of_evening }) => `On to round ${round_of_evening}`;

/** A club's line on the home page. @param {Me} me */
export function standing({ organiser, here, seat }) {
  if (seat) return seatCall(seat);
  if (organiser) return "You are the organiser.";
  return here ? "You are in the next round." : "You are a member.";
}
