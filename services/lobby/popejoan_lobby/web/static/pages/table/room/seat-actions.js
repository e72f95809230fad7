// What the viewer can do about each seat: its link, and the choices behind "More".

/** @import { Choice } from "../../../lib/ask.js" */
/** @import { Position } from "../../../model/position.js" */
/** @import { TableClient } from "../client.js" */

import { ask } from "../../../lib/ask.js";
import { button, verbatim } from "../../../lib/dom.js";
import { showLink } from "../../../lib/share.js";
import { canVoteOn, isAbsent, votersOn } from "../../../model/waits.js";
import { actionOn, playerName } from "../../../model/wording/common.js";
import * as wording from "../../../model/wording/people.js";
import { isMuted, setMuted } from "./chat.js";
import { offerNewLink, seatLink } from "./links.js";
import { openRename } from "./rename.js";

const { labels, choices } = wording;

/** @param {TableClient} table @param {Position} position @param {number} seat */
export function seatActions(table, position, seat) {
  if (table.seat === null || position.players[seat]?.computer) return [];
  const name = playerName(position, seat);
  const more = (seat === table.seat ? ownChoices : choicesAbout)(table, position, seat);
  return [
    linkButton(table, position, seat),
    more.length > 0 &&
      button(labels.more, () => ask(verbatim(name), ...more), {
        "data-key": "more",
        "aria-label": actionOn(labels.more, name),
      }),
  ];
}

/** @param {TableClient} table @param {Position} position @param {number} seat */
function linkButton(table, position, seat) {
  const taken = position.players[seat];
  // A club's organiser gives out its new links.
  if (table.inClub) return null;
  if (table.isOver || table.room.relinksAsked.has(seat) || !(taken || table.isHost)) return null;
  const link = seatLink(table, position, seat);
  if (link) return button(labels.link, () => showLink(link), { "aria-label": link.title });
  if (taken && !isAbsent(table, seat)) return null;
  return button(labels.newLink, () => offerNewLink(table, position, seat), {
    "aria-label": wording.newLinkFor(playerName(position, seat)),
  });
}

/** @param {TableClient} table @param {Position} position @param {number} seat @returns {Choice[]} */
function ownChoices(table, position, seat) {
  if (position.hand || table.isOver || table.inClub || !table.room.isConfirmed(seat)) return [];
  return [
    { ...choices.rename, act: () => openRename(table, position.players[seat]?.name ?? "") },
    { ...choices.leave, act: () => table.send("leave") },
  ];
}

/** @param {TableClient} table @param {Position} position @param {number} seat @returns {Choice[]} */
function choicesAbout(table, position, seat) {
  const occupant = table.room.occupants.get(seat);
  if (!occupant) return [];
  const muted = isMuted(table, occupant);
  const agree = !votersOn(table, seat).some((voter) => voter === table.seat);
  const canFree = table.isHost && !position.hand && !table.isOver && !table.followsAnother;
  // Someone else may have taken the seat while the dialog was open.
  /** @param {string} type @param {object} [fields] */
  const send = (type, fields) =>
    table.room.occupants.get(seat)?.id === occupant.id && table.send(type, { seat, ...fields });
  const mute = {
    ...choices[muted ? "unmute" : "mute"],
    act: () => setMuted(table, occupant, !muted),
  };
  const free = { ...choices.free, act: () => send("free") };
  const vote = { ...choices[agree ? "oust" : "withdraw"], act: () => send("oust", { agree }) };
  if (canFree) return [mute, free];
  return canVoteOn(table, seat) ? [mute, vote] : [mute];
}
