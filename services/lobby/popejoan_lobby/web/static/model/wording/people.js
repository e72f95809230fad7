// The wording of a room's people: the waiting room, links, and what one can do about a seat.

import { fixedFinish, nameOrYou, playerName, waitingForPlayers } from "./common.js";
import { formatDuration } from "./format.js";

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
  groupLinkVoid: "The group needs a new link.",
  newGroupLink: "Get the link",
  talkHasMoved: "The talk has moved to the rematch.",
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
  const waiting = waitingForPlayers(players.filter((player) => !player).length);
  if (opened.continues) return `Carrying on: ${waiting.toLowerCase()}`;
  return isRematch ? `Rematch: ${waiting.toLowerCase()}` : waiting;
}

/** @param {TableState} table @param {Position} position */
export function waitingText(table, position) {
  if (table.room.expired) return `Nobody came for ${formatDuration(table.lobby.room_lasts)}.`;
  const seat = table.held.may.some(({ type }) => type === "fill") ? table.seat : table.held.host;
  const sentences = [
    "The cards are dealt as soon as every seat is taken.",
    position.opened.continues && "The others need only open their old links.",
    seat !== null &&
      position.players[seat] &&
      `If someone is late, ${nameOrYou(position, seat)} can give their seat to a computer until they come.`,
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
    seat === table.held.host && "host",
    table.held.seats[seat]?.lent && "lent",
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
  leave: {
    label: "Leave the table",
    outcome: "Your seat will be empty, and may go to someone else.",
  },
  giveBack: { label: "Leave the table", outcome: "The seat goes back to its old link." },
  rename: { label: "Change my name", outcome: "You can correct your name until the first deal." },
  mute: { label: "Mute", outcome: "Hide their chat in this browser. Nobody is told." },
  unmute: { label: "Unmute", outcome: "Show their chat again." },
  free: {
    label: "Free the seat",
    outcome:
      "They lose the seat, and someone else can take it. The group’s link stops working, and you get a new one.",
  },
  oust: {
    label: "Remove them",
    outcome:
      "A computer takes their seat. The group’s link stops working, and so does any that they lent.",
  },
  removeBorrower: {
    label: "Remove them",
    outcome:
      "The seat goes back to the link that it was lent from. The group’s link stops working.",
  },
  replaceGroupLink: {
    label: "Replace the link",
    outcome:
      "Every link for the group that has been sent stops working. Those who have sat down keep their seats.",
  },
};

/** @param {TableState} table @param {Position} position @param {number} seat */
export function newLinkChoice(table, position, seat) {
  const player = position.players[seat];
  const isForAnother = !player || player.computer;
  const sentences = [
    player?.computer &&
      "Whoever sits by the link takes over from this computer, from the next hand.",
    !isForAnother &&
      `This is for when ${playerName(position, seat)} has lost their link or their phone.`,
    table.isHost
      ? "Any other link for this seat stops working."
      : "It only lends the seat: the old link still works, and using it takes the seat back.",
    !isForAnother && position.hand && "A computer plays for them until the hand after they sit.",
  ];
  return {
    label: table.isHost ? "Make the link" : "Lend the seat",
    outcome: sentences.filter(Boolean).join(" "),
  };
}

/** @param {boolean} isLent */
export const newLinkNote = (isLent) =>
  isLent
    ? "Send it to them. It lends the seat, which their old link can take back."
    : "Send it to them. The old link has stopped working.";

// Notices

/** @param {string} name @param {number} milliseconds */
export function hasNotPlayed(name, milliseconds) {
  const minutes = Math.floor(milliseconds / 60_000);
  return `${name} has not played for over ${minutes === 1 ? "a minute" : `${minutes} minutes`}.`;
}

export const borrowedSeat =
  "This seat is lent to you. You can play and chat, but its old link can take it back.";
