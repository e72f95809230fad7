// From a link to a seat: working out who this is, asking a name, and explaining a link that fails.

/** @import { Ticket } from "../../../lib/storage.js" */
/** @import { Position } from "../../../model/position.js" */
/** @import { Refusal } from "../../../model/table-types.js" */
/** @import { TableClient, View } from "../client.js" */

import { cardFace } from "../../../felt/card.js";
import { $, button, draw, field, h, onSubmit } from "../../../lib/dom.js";
import { showMessage, showScreen } from "../../../lib/screens.js";
import {
  newToken,
  preference,
  removeTicket,
  setPreference,
  storedTable,
  storeTicket,
} from "../../../lib/storage.js";
import * as wording from "../../../model/wording/room.js";
import { seatList } from "./seat-list.js";

/** Refusals after which a ticket is of no more use. After any other, it stays in storage. */
const TICKET_REFUSALS = [
  "invite_used",
  "bad_invite",
  "bad_key",
  "bad_name",
  "too_many_watchers",
  "room_full",
  "expired",
];

/** @param {TableClient} table @returns {View} */
export function joining(table) {
  const link = new URLSearchParams(location.hash.slice(1));
  const invite = link.get("invite");
  let ticket = ticketFor(link, storedTable(table.id).tickets);
  // The group's link may be opened again by its first user, or by a second in the same browser.
  const seatedTicket = invite !== null && ticket?.seat !== undefined ? ticket : undefined;
  if (seatedTicket) ticket = undefined;
  /** Whether the page is watching only until it can sit. */
  let wantsSeat = ticket ? ticket.seat === undefined : invite !== null;
  /** The seat that the invite would open, once the server has said. @type {number | null} */
  let offered = null;

  table.invite = ticket?.invite ?? invite ?? undefined;
  // A ticket that has been sent, or that is only a key, is simply sent again.
  table.join(ticket && (ticket.nonce || !ticket.invite || !wantsSeat) ? ticket : null);

  draw($("join-cards"), ["QH", "9D", "KS"].map(cardFace));
  field("name").value = (!seatedTicket && preference("name")) || "";
  onSubmit("join-form", () => sit(field("name").value));

  /** @param {string} name */
  function sit(name) {
    if (table.connection !== "online" || !table.position) return;
    // The nonce is made only now that the commitment has been seen, and stored before it is sent.
    const { commitment } = table.position.opened;
    ticket = {
      key: newToken(),
      invite: invite ?? "",
      ...ticket,
      name,
      nonce: newToken(),
      commitment,
    };
    // Only a seat's first nonce counts, so there is nothing to check for a seat that was taken
    // before.
    if (offered !== null && table.position.players[offered]) delete ticket.commitment;
    storeTicket(table.id, ticket);
    table.join(ticket);
  }

  /** @param {Refusal} refusal */
  function explain(refusal) {
    const [title, text] = wording.joinFailure(refusal, table.lobby);
    const own = storedTable(table.id).tickets.find(({ seat }) => seat !== undefined);
    const leave = () => {
      location.hash = own ? `seat=${own.seat}` : "watch";
    };
    showMessage(
      title,
      h("p", {}, text),
      button(own ? wording.labels.goToSeat : wording.labels.watchInstead, leave),
    );
    wantsSeat = true;
    offered = null;
  }

  /** @param {Position} position @param {number} seat  The one offered. */
  function drawJoinForm(position, seat) {
    const returning = position.players[seat];
    const own = storedTable(table.id).tickets.find(({ seat }) => seat !== undefined);
    draw($("join-overline"), wording.greeting(position, seat));
    draw($("join-title"), position.game.title);
    draw($("join-seats"), seatList(table, position));
    draw(
      $("join-own"),
      own &&
        wording.alreadySeated(
          h("a.button", { href: `#seat=${own.seat}` }, wording.labels.backToSeat),
        ),
    );
    $("join-name").hidden = Boolean(returning);
    field("name").required = !returning;
    showScreen("join");
  }

  return {
    onJoined() {
      if (table.seat !== null && ticket) {
        ticket.seat = table.seat;
        storeTicket(table.id, ticket);
        if (ticket.name && ticket.commitment) setPreference("name", ticket.name.trim());
        // So that the address bar holds nothing secret, should it be copied or shown.
        history.replaceState(null, "", `#seat=${table.seat}`);
        wantsSeat = false;
      } else if (wantsSeat && table.invite) {
        table.send("check", { invite: table.invite });
      }
    },

    onFrame(frame) {
      if (!wantsSeat || table.ticket) return;
      if (frame.type === "invite" && ticket?.name) sit(ticket.name);
      else if (frame.type === "invite") offered = frame.seat;
      else if (frame.type !== "error") return;
      else if (seatedTicket) {
        ticket = seatedTicket;
        table.join(ticket);
      }
      // In a rematch the key is the invite, so another of this person's devices has used it.
      else if (frame.code === "invite_used" && ticket) table.join(ticket);
      else explain(frame);
    },

    onJoinRefused(refusal) {
      const invalid = TICKET_REFUSALS.includes(refusal.code);
      if (ticket && table.ticket && invalid) removeTicket(table.id, ticket);
      if (refusal.code !== "bad_name") return explain(refusal);
      // The key stays, because in a rematch it is also the invite.
      ticket = ticket && { key: ticket.key, invite: ticket.invite };
      draw($("join-error"), refusal.message);
      field("name").focus();
      table.join(null);
    },

    draw(position) {
      if (!wantsSeat) showScreen(position.hand ? "felt" : "waiting-room");
      else if (offered !== null) drawJoinForm(position, offered);
    },

    onTableGone() {
      showMessage(wording.labels.noTable, h("p", {}, wording.labels.noTableReason));
    },
  };
}

/** @param {URLSearchParams} link @param {Ticket[]} tickets @returns {Ticket | undefined} */
function ticketFor(link, tickets) {
  const key = link.get("key");
  if (key) return tickets.find((ticket) => ticket.key === key) ?? { key, offered: true };
  if (link.has("invite")) return tickets.find(({ invite }) => invite === link.get("invite"));
  if (link.has("watch")) return undefined;
  return tickets.find(({ seat }) => String(seat) === link.get("seat")) ?? tickets[0];
}
