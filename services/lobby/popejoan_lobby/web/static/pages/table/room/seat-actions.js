// What the viewer can do about each seat: its link, and the choices behind "More".

/** @import { Choice } from "../../../lib/ask.js" */

import { ask } from "../../../lib/ask.js";
import { button, verbatim } from "../../../lib/dom.js";
import { showLink } from "../../../lib/share.js";
import { isAbsent } from "../../../model/waits.js";
import { actionOn, playerName } from "../../../model/wording/common.js";
import * as wording from "../../../model/wording/people.js";
import { isMuted, setMuted } from "./chat.js";
import { newLinkChoice, offerNewLink, seatLink } from "./links.js";
import { openRename } from "./rename.js";

const { labels, choices } = wording;

/** @param {TableClient} table @param {Position} position @param {number} seat */
export function seatActions(table, position, seat) {
  if (table.seat === null) return [];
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
  const link = seatLink(table, position, seat);
  if (link) return button(labels.link, () => showLink(link), { "aria-label": link.title });
  if (!isLinkWanted(table, position, seat)) return null;
  return button(labels.newLink, () => offerNewLink(table, position, seat), {
    "aria-label": wording.newLinkFor(playerName(position, seat)),
  });
}

/**
 * A seat that someone is missing from has its own button for a new link. Any other's is under "More".
 * @param {TableClient} table
 * @param {Position} position
 * @param {number} seat
 */
function isLinkWanted(table, position, seat) {
  const player = position.players[seat];
  const isMissing = !player || (!player.computer && (!table.isHost || isAbsent(table, seat)));
  return table.may("relink", seat) && isMissing && !seatLink(table, position, seat);
}

/** @param {TableClient} table @param {Position} position @param {number} seat @returns {Choice[]} */
function ownChoices(table, position, seat) {
  const rename = () => openRename(table, position.players[seat]?.name ?? "");
  const leave = table.held.seats[seat]?.lent ? choices.giveBack : choices.leave;
  return [
    ...(table.may("rename") ? [{ ...choices.rename, act: rename }] : []),
    ...(table.may("leave") ? [{ ...leave, act: () => table.send("leave") }] : []),
  ];
}

/** @param {TableClient} table @param {Position} position @param {number} seat @returns {Choice[]} */
function choicesAbout(table, position, seat) {
  const occupant = table.room.occupants.get(seat);
  /** @type {Choice[]} */
  const more = [];
  if (occupant) {
    const muted = isMuted(table, occupant);
    const act = () => setMuted(table, occupant, !muted);
    more.push({ ...choices[muted ? "unmute" : "mute"], act });
  }
  if (table.may("relink", seat) && !isLinkWanted(table, position, seat)) {
    more.push(newLinkChoice(table, position, seat));
  }
  // Before the deal, a seat that has been freed can then be given to a computer.
  const removal = /** @type {const} */ (["free", "oust"]).find((type) => table.may(type, seat));
  if (removal) {
    const { lent, from_hand: isHeld } = table.held.seats[seat];
    // Someone else may have taken the seat while the dialog was open.
    const act = () => table.room.occupants.get(seat) === occupant && table.send(removal, { seat });
    more.push({ ...choices[lent && isHeld ? "removeBorrower" : removal], act });
  }
  return more;
}
