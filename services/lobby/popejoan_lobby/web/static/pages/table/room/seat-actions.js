// What the viewer can do about each seat: its link, and the choices behind "More".

/** @import { Choice } from "../../../lib/ask.js" */

import { ask } from "../../../lib/ask.js";
import { button, verbatim } from "../../../lib/dom.js";
import { showLink } from "../../../lib/share.js";
import { isAbsent } from "../../../model/waits.js";
import { choice, t } from "../../../model/wording/catalogue.js";
import { actionOn, playerName } from "../../../model/wording/common.js";
import { isMuted, setMuted } from "./chat.js";
import { newLinkChoice, offerNewLink, seatLink } from "./links.js";
import { openRename } from "./rename.js";

/** @param {TableClient} table @param {Position} position @param {number} seat */
export function seatActions(table, position, seat) {
  if (table.seat === null) return [];
  const name = playerName(position, seat);
  const more = (seat === table.seat ? ownChoices : choicesAbout)(table, position, seat);
  return [
    linkButton(table, position, seat),
    more.length > 0 &&
      button(t("common-more"), () => ask(verbatim(name), ...more), {
        "data-key": "more",
        "aria-label": actionOn(t("common-more"), name),
      }),
  ];
}

/** @param {TableClient} table @param {Position} position @param {number} seat */
function linkButton(table, position, seat) {
  const link = seatLink(table, position, seat);
  if (link) return button(t("people-link"), () => showLink(link), { "aria-label": link.title });
  if (!isLinkWanted(table, position, seat)) return null;
  return button(t("people-new-link"), () => offerNewLink(table, position, seat), {
    "aria-label": t("common-new-link-for", { name: playerName(position, seat) }),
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
  const leave = table.held.seats[seat]?.lent
    ? choice("people-choice-give-back")
    : choice("people-choice-leave");
  return [
    ...(table.may("rename") ? [{ ...choice("people-choice-rename"), act: rename }] : []),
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
    more.push({ ...choice(muted ? "people-choice-unmute" : "people-choice-mute"), act });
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
    const usual = removal === "free" ? "people-choice-free" : "people-choice-oust";
    more.push({ ...choice(lent && isHeld ? "people-choice-remove-borrower" : usual), act });
  }
  return more;
}
