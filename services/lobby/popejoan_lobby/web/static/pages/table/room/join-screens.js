// The screens on the way to a seat: the name, the choice between players, and a link that fails.

/** @import { Ticket } from "../../../lib/storage.js" */

import { $, button, draw, field, h, verbatim } from "../../../lib/dom.js";
import { showScreen } from "../../../lib/screens.js";
import { parts, t } from "../../../model/wording/catalogue.js";
import { fixedFinish, gameTitle, playerName, shownName } from "../../../model/wording/common.js";
import { seatList } from "./seat-list.js";

/** @typedef {{seat: number, new_player: boolean}} Offer  What an invite would open. */

/**
 * A button for each person who has sat down in this browser.
 * @param {Ticket[]} tickets
 * @param {(ticket: Ticket) => void} choose
 */
export function playerButtons(tickets, choose) {
  return tickets.map((ticket) => {
    const label = ticket.name
      ? h("span", {}, parts("common-i-am", { name: verbatim(shownName(ticket.name)) }))
      : t("joining-go-to-seat");
    return button(label, () => choose(ticket));
  });
}

/**
 * @param {TableClient} table
 * @param {Position} position
 * @param {Offer} offer
 * @param {HTMLElement[]} players  The buttons of those who have a seat in this browser.
 */
export function drawJoinForm(table, position, { seat, new_player: isNew }, players) {
  const isHost = seat === table.held.host && !table.followsAnother;
  draw(
    $("join-overline"),
    isNew
      ? t(isHost ? "joining-room-ready" : "joining-invited")
      : parts("joining-welcome-back", { name: verbatim(playerName(position, seat)) }),
  );
  draw($("join-title"), gameTitle(position.opened.game));
  draw($("join-room-name"), position.opened.title);
  draw($("join-late"), isNew && position.hand > 0 && t("joining-latecomer"));
  if (position.opened.hands) draw($("join-finish"), fixedFinish(position.opened));
  draw($("join-seats"), seatList(table, position));
  draw(
    $("join-own"),
    players.length > 0 && [
      h("p.aside", {}, t("joining-already-seated")),
      h("p.actions", {}, players),
    ],
  );
  $("join-quick").hidden = !position.isQuickPlay;
  $("join-name").hidden = !isNew;
  field("name").required = isNew;
  showScreen("join");
}
