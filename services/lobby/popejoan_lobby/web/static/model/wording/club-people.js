// The wording of what a club's members and its organiser are told, and can do.

/** @import { Club, Me } from "../api-types.js" */
/** @import { ListedMember } from "../club.js" */
/** @import { Part } from "./format.js" */

import { membersFree, membersHere, tablesInPlay } from "../club.js";
import { parts, plural } from "./format.js";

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
  organiserLink: "The organiser’s link",
  organiserLinkNote:
    "Whoever has it runs the club. Keep it safe: if this browser forgets the club, nothing else leads back.",
  televisionLink: "Link for a television",
  televisionLinkNote:
    "It shows the tables, the standings and the code to join, and nobody’s cards.",
  endEvening: "End the evening?",
  stillInPlay: "Some tables are still in play",
  rename: "Rename",
  markHere: "Mark here",
  markAway: "Mark away",
  noMembers: "Nobody has joined yet.",
  noSuchMember: "Nobody has that name.",
  newLinkNote: "Send it to them alone. Their old link has stopped working.",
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
    outcome: "Your links stop working for good. Your results stay in the standings.",
  },
  newLink: {
    label: "Make a new link",
    outcome:
      "For someone who has lost their phone or their link. The old one stops working at once, at their table too.",
  },
  remove: {
    label: "Remove from the club",
    outcome:
      "Their links stop working for good, and a computer finishes their match. Their results stay in the standings.",
  },
  replaceInvite: {
    label: "Replace the link",
    outcome: "The old link and its QR code stop working. Members stay members.",
  },
  endEvening: {
    label: "End the evening",
    outcome:
      "Everyone is marked away, and the next round starts a new evening. Tables in play can finish, and their hands count.",
  },
  everyone: {
    label: "Seat everyone",
    outcome:
      "Everyone who is here gets a new table. Hands that have ended count, and so do any more that the old tables play.",
  },
};

/** @param {number} count */
export const onlyTheFree = (count) => ({
  label: "Seat only those who are free",
  outcome: plural(count, {
    one: `${count} person gets a table now, and the others play on.`,
    other: `${count} people get a table now, and the others play on.`,
  }),
});

/** @param {Me} me */
export function ownStatus({ here, seat }) {
  if (seat) return `You are at table ${seat.number} in round ${seat.round}.`;
  return here
    ? "You are in the next round. Keep this page open: it will show your table."
    : "Say that you are here, to get a table in the next round.";
}

/** @param {number} round */
export const startRound = (round) => `Start round ${round}`;

/** What the organiser should know before starting a round. @param {Club} club */
export function readiness(club) {
  const [here, tables] = [membersHere(club).length, tablesInPlay(club).length];
  if (tables) {
    const free = membersFree(club).length;
    const inPlay = plural(tables, {
      one: `${tables} table is in play.`,
      other: `${tables} tables are in play.`,
    });
    const waiting = plural(free, {
      one: `${free} person is waiting.`,
      other: `${free} people are waiting.`,
    });
    return free ? `${inPlay} ${waiting}` : inPlay;
  }
  if (!here) return "Nobody is here yet. Share the link to join.";
  const present = plural(here, {
    one: `${here} person is here.`,
    other: `${here} people are here.`,
  });
  return here < 3 ? `${present} Computers will make up three.` : present;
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

/** @param {string} name */
export const newLinkFor = (name) => `New link for ${name}`;
