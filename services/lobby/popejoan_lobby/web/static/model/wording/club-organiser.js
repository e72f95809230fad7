// The wording of what a club's organiser is told, and can do.

/** @import { Club } from "../api-types.js" */

import { membersFree, membersHere, tablesInPlay } from "../club.js";
import { plural } from "./format.js";

export const labels = {
  organiserLink: "The organiser’s link",
  organiserLinkNote:
    "Whoever has it runs the club. Keep it safe: if this browser forgets the club, nothing else leads back.",
  televisionLink: "Link for a television",
  televisionLinkNote:
    "It shows the tables, the standings and nobody’s cards. It always shows the latest code to join, so give it only to the television.",
  endEvening: "End the evening?",
  stillInPlay: "Some tables are still in play",
  rename: "Rename",
  markHere: "Mark here",
  markAway: "Mark away",
  newLinkNote: "Send it to them alone. Their old link has stopped working.",
  reinstate: "Let back in",
};

/** The label of the button that answers each question, and what will then happen. */
export const choices = {
  newLink: {
    label: "Make a new link",
    outcome:
      "For someone who has lost their phone or their link. The old one stops working at once, at their table too.",
  },
  lockOut: {
    label: "Remove, and replace the link",
    outcome:
      "For a nuisance. They are removed, and the link to join is replaced so that they cannot come back by it. A television shows the new code, so if they have its link, replace that too.",
  },
  remove: {
    label: "Remove from the club",
    outcome:
      "Their links stop working, and a computer finishes their match. Their results stay, and you can let them back in.",
  },
  replaceInvite: {
    label: "Replace the link",
    outcome:
      "The old link and its QR code stop working. Members stay members, and your own link and the television’s still work.",
  },
  replaceTelevision: {
    label: "Replace both links",
    outcome:
      "For when someone else has it. The old link learns no more codes. It knows the present link to join, so that is replaced too. Open the new link on the television.",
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

/** @param {string} name */
export const newLinkFor = (name) => `New link for ${name}`;
