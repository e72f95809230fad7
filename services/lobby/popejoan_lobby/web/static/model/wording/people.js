// The wording of a room's people: the waiting room, links, and what one can do about a seat.

/** @import { Position } from "../position.js" */
/** @import { TableState } from "../table-state.js" */

import { whoCanConsent, whoCanFill } from "../waits.js";
import { bySubject, fixedFinish, playerName, waitingForPlayers } from "./common.js";
import { formatDuration, formatList, plural } from "./format.js";

export const labels = {
  fillLevel: "If you give a seat to a computer",
  fill: "Computer",
  link: "Link",
  newLink: "New link",
  more: "More",
  groupLink: "Link for the group",
  latecomerLink: "Link for a latecomer",
  latecomerLinkNote: "Whoever sits by it takes over from a computer, from the next hand.",
  seatLinkNote: "It seats one person.",
  privateLink: "Your private link",
  privateLinkNote:
    "Keep it, for a browser can forget your seat. It opens your hand on any device, so send it only to yourself.",
  watchLinkButton: "Watch link",
  watchLink: "Link for watching",
  watchLinkNote: "It shows the play and nobody’s hand.",
  showNotices: "Show dismissed notices",
  sending: "sending…",

  watching: "You are watching. To play, open your private link, or ask for an invitation.",
  stoodIn: "A computer is playing for you.",
  takeBack: "Take my seat back",
  inFromNextHand: "You play from the next hand. A computer plays this one out.",
  standIn: "Let a computer stand in",
  answerAbove: "Answer at the top of the page.",
  cancel: "Cancel",
  agree: "Agree",
  refuse: "Refuse",
  withdraw: "Withdraw",
  saveLink: "Keep a link to get back to your seat.",
  notRemembered:
    "This browser is not keeping site data, so it will forget your seat when you close the tab.",
  getLink: "Get my link",
  restored:
    "The server was restored from a backup. The hand in play is dealt afresh, and changes since the backup, such as a new link, are undone.",
};

// The waiting room

/** @param {TableState} table @param {Position} position */
export function waitingTitle({ room, isRematch }, { players, opened }) {
  if (room.expired) return "This room has expired";
  const count = players.filter((player) => !player).length;
  if (opened.continues) {
    return plural(count, {
      one: `Carrying on: waiting for ${count} more player`,
      other: `Carrying on: waiting for ${count} more players`,
    });
  }
  if (!isRematch) return waitingForPlayers(count);
  return plural(count, {
    one: `Rematch: waiting for ${count} more player`,
    other: `Rematch: waiting for ${count} more players`,
  });
}

/** @param {TableState} table @param {Position} position */
export function waitingText(table, position) {
  if (table.room.expired) return `Nobody came for ${formatDuration(table.lobby.room_lasts)}.`;
  const seat = whoCanFill(table);
  const sentences = [
    "The cards are dealt as soon as every seat is taken.",
    position.opened.continues && "The others need only open their old links.",
    position.players[seat] &&
      bySubject(
        position,
        seat,
        "If someone is late, you can give their seat to a computer until they come.",
        (name) => `If someone is late, ${name} can give their seat to a computer until they come.`,
      ),
    table.inClub && "Computers take any seats that are still empty after three minutes.",
    fixedFinish(position.opened),
    position.opened.forced === "automatic" &&
      "This is quick play: cards with no choice play themselves.",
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
  if (!player) return table.room.expired ? "never came" : "awaited";
  if (player.computer) return player.computer;
  const presence = table.connected.includes(seat) ? "here" : "away";
  const words = [
    seat === table.seat ? "you" : presence,
    player.bot && "bot",
    seat === table.room.host && "host",
    table.room.provisional.has(seat) && "provisional link",
    muted && "muted",
  ];
  return words.filter(Boolean).join(", ");
}

/** @param {Position} position @param {number} seat */
export function seatLinkTitle(position, seat) {
  const taken = position.players[seat];
  return taken ? `Link for ${playerName(position, seat)}` : `Link for seat ${seat + 1}`;
}

/** @param {string} name */
export const fillSeat = (name) => `Computer takes ${name}`;

/** @param {string} name */
export const newLinkFor = (name) => `New link for ${name}`;

// Questions: the label of the button that answers each, and what will then happen

export const choices = {
  leave: { label: "Leave the table", outcome: "Your seat will be free for someone else." },
  rename: { label: "Change my name", outcome: "You can correct your name until the first deal." },
  mute: { label: "Mute", outcome: "Hide their chat in this browser. Nobody is told." },
  unmute: { label: "Unmute", outcome: "Show their chat again." },
  free: {
    label: "Free the seat",
    outcome:
      "They lose the seat, and someone else can take it. They can come back by the group’s link, unless you replace it.",
  },
  oust: {
    label: "Vote them out",
    outcome:
      "If most of the others vote with you, a computer takes their seat for good. Everyone sees your vote.",
  },
  withdraw: {
    label: "Withdraw my vote",
    outcome: "You have voted to give this seat to a computer.",
  },
  replaceGroupLink: {
    label: "Replace the link",
    outcome:
      "Every link for the group that has been sent stops working. Those who have sat down keep their seats.",
  },
};

/** @param {TableState} table @param {Position} position @param {number} seat */
export function newLinkChoice(table, position, seat) {
  const name = playerName(position, seat);
  if (!position.players[seat]) {
    return {
      label: "Make the link",
      outcome: table.followsAnother
        ? "Whoever had this seat will then need the new link to sit here."
        : "Any link that was sent for this seat alone stops working. The group’s link is not changed.",
    };
  }
  const others = whoCanConsent(table, seat).length > 0;
  const sentences = [
    `This is for when ${name} has lost their link or their phone.`,
    others
      ? "Another player must agree, and then the old link stops working."
      : "Nobody else is here to agree, so the new link is provisional: the old one still works, and using it cancels the new.",
    position.hand && !position.handIsOver && "A computer plays out this hand for them.",
  ];
  return {
    label: others ? "Ask the others" : "Make the link",
    outcome: sentences.filter(Boolean).join(" "),
  };
}

/** @param {boolean} provisional */
export const newLinkNote = (provisional) =>
  provisional
    ? "Send it to them. It is provisional: using their old link cancels it."
    : "Send it to them. The old link has stopped working.";

// Notices

/** @param {string} name @param {number} milliseconds */
export function hasNotPlayed(name, milliseconds) {
  const minutes = Math.floor(milliseconds / 60_000);
  return plural(minutes, {
    one: `${name} has not played for over a minute.`,
    other: `${name} has not played for over ${minutes} minutes.`,
  });
}

/** @param {Position} position @param {number} seat @param {number} by */
export function newLinkRequest(position, seat, by) {
  const player = playerName(position, seat);
  return bySubject(
    position,
    by,
    `Another player must agree to a new link for ${player}.`,
    (name) => `${name} wants a new link for ${player}, who would lose the old one.`,
  );
}

/** @param {Position} position @param {number} seat */
export const provisionalLink = (position, seat) =>
  bySubject(
    position,
    seat,
    "Your link is provisional, since no second player agreed to it. You can play and chat, but the seat’s old link can take it back.",
    (name) =>
      `${name} has a provisional link, since no second player agreed to it. The old link still works, and using it cancels the new.`,
  );

/** @param {Position} position @param {number} seat @param {number[]} voters */
export function votes(position, seat, voters) {
  const player = playerName(position, seat);
  if (voters.some((voter) => voter === position.seat)) {
    return `You have voted to give ${player}’s seat to a computer. It takes more votes.`;
  }
  const names = formatList(voters.map((voter) => playerName(position, voter)));
  return plural(voters.length, {
    one: `${names} votes to give ${player}’s seat to a computer, for good.`,
    other: `${names} vote to give ${player}’s seat to a computer, for good.`,
  });
}
