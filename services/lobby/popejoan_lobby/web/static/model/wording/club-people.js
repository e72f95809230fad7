// The wording of what a club's members are told, and can do.

/** @import { Me } from "../api-types.js" */
/** @import { ListedMember } from "../club.js" */
/** @import { Part } from "./format.js" */

import { parts } from "./format.js";

export const labels = {
  nameTaken:
    "If you have joined before, open your private link, or ask the organiser for a new one.",
  deadRelink:
    "This link has been used or replaced, or part of it is missing. Ask the organiser for another.",
  bad_key:
    "The club does not know this private link. Part of it may be missing, or a newer one has replaced it.",
  removed: "You are no longer a member of this club.",
  here: "I’m here",
  leaving: "I’m leaving",
  more: "More",
  privateLink: "Your private link",
  privateLinkNote:
    "It makes any device yours at this club, and opens your hand, so send it only to yourself. Keep it, for a browser can forget you.",

  badOrganiserKey: "That is not this club’s organiser’s link. Part of it may be missing.",
  noMembers: "Nobody has joined yet.",
  noSuchMember: "Nobody has that name.",
};

/** The label of the button that answers each question, and what will then happen. */
export const choices = {
  rename: {
    label: "Change the name",
    outcome: "A new name shows in past results too.",
  },
  someoneElse: {
    label: "Someone else",
    outcome: "Another person can join or play on this device.",
  },
  forget: {
    label: "Forget me here",
    outcome: "If this browser forgets you, only your private link leads back.",
  },
  leave: {
    label: "Leave the club",
    outcome:
      "Your links stop working, unless the organiser lets you back in. Your results stay in the standings.",
  },
};

/** @param {Me} me */
export function ownStatus({ here, seat }) {
  if (seat) return `You are at table ${seat.number} in round ${seat.round_of_evening}.`;
  return here
    ? "You are in the next round. Keep this page open: it will show your table."
    : "Say that you are here, to get a table in the next round.";
}

/**
 * The words after a name in the list of members.
 * @param {ListedMember} member @param {boolean} isOwn
 */
export function memberStatus({ bot, here, new_link, removed }, isOwn) {
  if (removed) return "has left";
  return [bot && "a bot", here ? "here" : "away", isOwn && "you", new_link && "new link"]
    .filter(Boolean)
    .join(", ");
}

/** @param {Part} name */
export const iAm = (name) => parts`I am ${name}`;
