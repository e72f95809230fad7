// From a link to a seat: working out who this is, asking a name, and explaining a link that fails.

import { cardFace } from "../../../felt/card.js";
/** @import { Position } from "../../../model/position.js" */
/** @import { Ticket } from "../../../lib/storage.js" */
/** @import { Refusal } from "../../../model/types.js" */
/** @import { TableClient, View } from "../client.js" */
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
import { seatList } from "./seat-list.js";

const ASK_FOR_A_LINK =
  "If the seat is yours, go back to the browser that you sat down in, or ask someone at the table for a new link.";

/** A title and an explanation for each way in which a link can fail. @type {Record<string, string[]>} */
const FAILURES = {
  invite_used: ["This link has been used", `Each link seats one person, once. ${ASK_FOR_A_LINK}`],
  bad_invite: [
    "This link opens no seat",
    "Part of it may have been lost. Ask for it to be sent again.",
  ],
  bad_key: [
    "This link no longer works",
    "The seat has gone to a new link or to a computer, or this link is incomplete.",
  ],
  too_many_watchers: [
    "The table is crowded",
    "It has all the watchers that it may. Try again later.",
  ],
  room_full: ["Every seat is taken", ASK_FOR_A_LINK],
  expired: ["This room has expired", "A room closes when nobody has played in it for 48 hours."],
};

/** @param {TableClient} table @returns {View} */
export function joining(table) {
  const link = new URLSearchParams(location.hash.slice(1));
  const invite = link.get("invite");
  let ticket = ticketFor(link, storedTable(table.id).tickets);
  // The group's link may be opened again by its first user, or by a second in the same browser.
  const earlier = invite !== null && ticket?.seat !== undefined ? ticket : undefined;
  if (earlier) ticket = undefined;
  /** Whether the page is watching only until it can sit. */
  let wantsSeat = ticket ? ticket.seat === undefined : invite !== null;
  /** The seat that the invite would open, once the server has said. @type {number | null} */
  let offered = null;

  table.invite = ticket?.invite ?? invite ?? undefined;
  // A ticket that has been sent, or that is only a key, is simply sent again.
  table.join(ticket && (ticket.nonce || !ticket.invite || !wantsSeat) ? ticket : null);

  draw($("join-cards"), ["QH", "9D", "KS"].map(cardFace));
  field("name").value = (!earlier && preference("name")) || "";
  onSubmit("join-form", () => sit(field("name").value));

  /** @param {string} name */
  function sit(name) {
    if (table.state !== "online" || !table.position) return;
    // The nonce is made only now that the commitment has been seen, and kept before it is sent.
    const { commitment } = table.position.opened;
    ticket = {
      key: newToken(),
      invite: invite ?? "",
      ...ticket,
      name,
      nonce: newToken(),
      commitment,
    };
    // Only a seat's first nonce counts, so one that has been sat in leaves nothing to check.
    if (offered !== null && table.position.players[offered]) delete ticket.commitment;
    storeTicket(table.id, ticket);
    table.join(ticket);
  }

  /** @param {Refusal} refusal */
  function explain({ code, message }) {
    const [title, text] = FAILURES[code] ?? ["That did not work", message];
    const own = storedTable(table.id).tickets.find(({ seat }) => seat !== undefined);
    const leave = () => {
      location.hash = own ? `seat=${own.seat}` : "watch";
    };
    showMessage(
      title,
      h("p", {}, text),
      button(own ? "Go to your seat" : "Look at the table", leave),
    );
    wantsSeat = true;
    offered = null;
  }

  /** @param {Position} position */
  function drawJoinForm(position) {
    const returning = offered !== null && position.players[offered];
    const own = storedTable(table.id).tickets.find(({ seat }) => seat !== undefined);
    const greeting =
      offered === position.opened.host ? "Your room is ready for" : "You are invited to play";
    draw($("join-overline"), returning ? `${returning.name}, welcome back to` : greeting);
    draw($("join-title"), position.game.title);
    draw($("join-seats"), seatList(table, position));
    draw(
      $("join-own"),
      own && [
        "This browser has a seat here already. ",
        h("a.button", { href: `#seat=${own.seat}` }, "Go back to it"),
      ],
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
      else if (earlier) {
        ticket = earlier;
        table.join(ticket);
      }
      // In a rematch the key is the invite, so another of this person's devices has used it.
      else if (frame.code === "invite_used" && ticket) table.join(ticket);
      else explain(frame);
    },

    onJoinRefused(refusal) {
      // Only a refusal of the ticket itself is worth forgetting a key for.
      const invalid = refusal.code in FAILURES || refusal.code === "bad_name";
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
      else if (offered !== null) drawJoinForm(position);
    },

    onTableGone() {
      showMessage(
        "There is no table here",
        h("p", {}, "It has ended and been cleared away, or part of the link is missing."),
      );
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
