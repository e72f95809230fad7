// From a link to a seat. A page that does not know whose it is watches first, and finds out.

/** @import { Ticket } from "../../../lib/storage.js" */
/** @import { Refusal } from "../../../model/api-types.js" */
/** @import { Offer } from "./join-screens.js" */

import { cardFace } from "../../../felt/card.js";
import { $, button, draw, field, onSubmit } from "../../../lib/dom.js";
import { restoreDraft } from "../../../lib/drafts.js";
import { showMessage, showScreen } from "../../../lib/screens.js";
import {
  newToken,
  preference,
  removeTicket,
  setPreference,
  storedTable,
  tabState,
  updateTabState,
} from "../../../lib/storage.js";
import { readTableLink } from "../../../lib/table-link.js";
import { heldTickets, lossOf } from "../../../model/tickets.js";
import { t } from "../../../model/wording/catalogue.js";
import { describeRefusal } from "../../../model/wording/common.js";
import * as wording from "../../../model/wording/joining.js";
import { drawJoinForm, playerButtons } from "./join-screens.js";
import { moveOn } from "./move-on.js";
import { linkToClub } from "./rematch.js";

/** Refusals after which a ticket is of no more use. After any other, it stays in storage. */
const TICKET_REFUSALS = [
  "invite_used",
  "bad_invite",
  "bad_key",
  "unseated",
  "room_full",
  "expired",
];
/** Events after which an invite may open another seat, or none. */
const SEATS_CHANGED =
  /^(seated|player_changed|vacated|re(seated|linked|claimed|moved)|group_linked|expired)$/;

export class Joining {
  #table;
  #link = readTableLink(location.hash);
  /** This tab's ticket, which the server may not have welcomed yet. @type {Ticket | undefined} */
  #ticket;
  /** Whether the page shows the table, rather than a screen on the way to it. */
  #hasArrived = false;
  /** @type {Offer | null} */
  #offer = null;
  /** Why the ticket was refused. The log is read before it is explained. @type {Refusal | null} */
  #refusal = null;
  #hasShownForm = false;
  /** Whether Sit down was pressed while the page was reconnecting. */
  #isSitting = false;

  /** @param {TableClient} table */
  constructor(table) {
    this.#table = table;
    const { key, invite, seat, fingerprint, club } = this.#link;
    const { tickets } = storedTable(table.id);
    draw($("join-cards"), ["QH", "9D", "KS"].map(cardFace));
    field("name").value = (!tickets.length && preference("name")) || "";
    restoreDraft("join-form");
    onSubmit("join-form", () => this.#sit(field("name").value));

    table.invite = tabState().invite ?? invite;
    const own = tabState().ticket;
    const named = key
      ? (tickets.find((ticket) => ticket.key === key) ?? { key, fingerprint, club, offered: true })
      : tickets.find((ticket) => seat !== undefined && ticket.seat === seat);
    this.#use(own ?? named);
  }

  /** @param {Ticket | undefined} ticket */
  #use(ticket) {
    this.#ticket = ticket;
    this.#offer = this.#refusal = null;
    // A ticket from the last table has no nonce yet. Watch first, to see the commitment before
    // making one.
    const mustLook = ticket?.invite && !ticket.nonce && ticket.seat === undefined;
    if (mustLook) this.#table.invite = ticket.invite;
    this.#table.join(ticket && !mustLook ? ticket : null);
  }

  /** @param {string} name */
  #sit(name) {
    const table = this.#table;
    this.#isSitting = table.connection === "reconnecting" && !table.ticket;
    if (table.connection !== "online" || table.ticket || !table.position) return;
    // The nonce is made only now that the commitment has been seen, and stored before it is sent.
    const { commitment } = table.position.opened;
    const fresh = { invite: table.invite, name, nonce: newToken(), commitment };
    this.#use({ key: newToken(), ...this.#ticket, ...fresh });
    table.updateTicket({});
  }

  /** The tickets of those who have sat here in this browser. */
  #held() {
    return heldTickets(storedTable(this.#table.id).tickets, this.#table.position?.players ?? []);
  }

  /** @param {Ticket} ticket */
  #couldBeLinkOf({ invite, seat }) {
    const link = this.#link;
    return link.invite ? link.invite === invite : (link.seat ?? seat) === seat;
  }

  #playerButtons() {
    return playerButtons(this.#held(), (ticket) => this.#use(ticket));
  }

  /** @param {Position} position */
  onJoined(position) {
    const table = this.#table;
    const held = this.#held();
    if (table.seat !== null) {
      this.#hasArrived = true;
    } else if (table.room.carriedOn && (this.#ticket || !held.length || this.#link.watch)) {
      this.#follow(table.room.carriedOn);
    } else if (this.#refusal) {
      this.#explain(this.#refusal);
    } else if (table.invite && !table.room.carriedOn) {
      table.send("check", { invite: table.invite });
    } else if (this.#link.watch || !held.length || this.#hasArrived) {
      this.#hasArrived = true;
    } else if (held.length === 1 && this.#couldBeLinkOf(held[0])) {
      this.#use(held[0]);
    } else {
      this.#askWhoIsPlaying();
    }
    this.#rememberName(position);
  }

  /** @type {NonNullable<View["onFrame"]>} */
  onFrame(frame) {
    const table = this.#table;
    if (this.#hasArrived || table.ticket) return;
    if (frame.type === "error") this.#onInviteRefused(frame);
    if (frame.type === "moved") this.#follow(frame.table);
    if (frame.type !== "invite") return;
    if (frame.seat === table.held.host && table.invite === this.#link.invite)
      this.#hideInvite(frame.seat);
    this.#offer = frame;
    this.#hasShownForm = true;
    if (this.#isSitting) this.#sit(field("name").value);
    else if (this.#ticket?.name) this.#sit(this.#ticket.name);
  }

  /**
   * A host is likely to share the address bar, which must then lead anywhere but to their own seat.
   * @param {number} seat
   */
  #hideInvite(seat) {
    const { id, invite } = this.#table;
    const { group } = storedTable(id).invites;
    updateTabState({ invite }, group ? `#invite=${group}` : `#seat=${seat}`);
  }

  /** @type {NonNullable<View["onEvent"]>} */
  onEvent(event) {
    const table = this.#table;
    if (event.type === "player_changed" && table.position) this.#rememberName(table.position);
    if (event.type === "carried_on") this.#follow(event.table);
    // Players go on to a rematch when they choose. Watchers, and those about to sit, go at once.
    const isLookingOn = table.seat === null && !table.ticket && !this.#refusal;
    if (event.type === "rematched" && event.table && isLookingOn) this.#follow(event.table);
    const isWaiting = isLookingOn && !this.#hasArrived && table.connection === "online";
    if (isWaiting && table.invite && SEATS_CHANGED.test(event.type)) {
      table.send("check", { invite: table.invite });
    }
  }

  /** @param {Refusal} refusal */
  #onInviteRefused(refusal) {
    const table = this.#table;
    const [ticket, held] = [this.#ticket, this.#held()];
    this.#offer = null;
    if (ticket?.earlierInvite && refusal.code === "bad_invite") {
      // This seat was taken after the new table was opened, so the table does not know its key.
      const { earlierInvite: invite, ...rest } = ticket;
      this.#use({ ...rest, invite });
    } else if (ticket && table.followsAnother) {
      // Another of this person's devices may have sat down with the key.
      this.#use({ ...ticket, invite: undefined });
    } else if (held.length > 1) {
      this.#askWhoIsPlaying();
    } else {
      // Take this browser's seat for the invite, unless the form was shown: then someone in
      // another tab has used it.
      const { tickets } = storedTable(table.id);
      const own = !this.#hasShownForm && tickets.find(({ invite }) => invite === table.invite);
      if (own) this.#use(own);
      else this.#explain(refusal);
    }
  }

  /** @param {Refusal} refusal */
  onJoinRefused(refusal) {
    const table = this.#table;
    const ticket = table.ticket;
    this.#hasArrived = false;
    if (!ticket) return this.#explain(refusal);
    if (refusal.code === "bad_name") {
      this.#forget(ticket);
      // The key stays, because at a table that follows another it is also the invite.
      const { key, invite, offered, club } = ticket;
      this.#use({ key, invite, offered, club });
      field("name").value ||= ticket.name ?? "";
      draw($("join-error"), describeRefusal(refusal));
      return field("name").focus();
    }
    this.#ticket = ticket;
    this.#refusal = refusal;
    return table.join(null);
  }

  /** @param {Ticket} ticket */
  #forget(ticket) {
    removeTicket(this.#table.id, ticket);
    updateTabState({ ticket: undefined });
  }

  #askWhoIsPlaying() {
    const { room, invite } = this.#table;
    const next = invite && room.carriedOn;
    showMessage(
      t("joining-who-is-playing"),
      t("joining-several-seats"),
      this.#playerButtons(),
      next ? button(t("common-someone-else"), () => this.#follow(next)) : watchButton(),
    );
  }

  /** @param {Refusal} refusal */
  #explain(refusal) {
    const table = this.#table;
    const ticket = this.#ticket;
    const loss = ticket && lossOf(ticket, refusal, table.room);
    if (ticket && TICKET_REFUSALS.includes(refusal.code)) this.#forget(ticket);
    // A member has only the club's key, which is also their invite.
    const member = table.inClub && ticket;
    const invite = member ? member.key : ticket?.invite;
    const sitAgain = () => {
      table.invite = invite;
      field("name").value = ticket?.name ?? "";
      const { key = "", name, club } = ticket ?? {};
      this.#use(member ? { key, invite, name, offered: true, club } : undefined);
    };
    const [title, text] = wording.joinFailure(refusal, table.lobby, loss);
    const restored = table.position?.opened.continues && !loss && t("people-restored");
    showMessage(
      title,
      [restored, text],
      loss === "left" && invite && button(t("joining-sit-again"), sitAgain),
      linkToClub(ticket?.club),
      this.#playerButtons(),
      watchButton(),
    );
  }

  /** @param {Position} position */
  #rememberName({ players, opened }) {
    const name = players[this.#table.seat ?? -1]?.name;
    if (!name || opened.kind !== "room") return;
    this.#table.updateTicket({ name });
    if (this.#table.ticket?.commitment) setPreference("name", name);
  }

  /** @param {string} next  A rematch, or the table at which a restored room goes on. */
  #follow(next) {
    const table = this.#table;
    const ticket = table.ticket ?? this.#ticket;
    const fragment = table.invite && !this.#hasArrived ? `#invite=${table.invite}` : "#watch";
    moveOn(table, next, ticket ? { ticket } : { fragment });
  }

  /** @param {Position} position */
  draw(position) {
    const table = this.#table;
    const { ticket, room } = table;
    const next = room.carriedOn ?? (table.wantsRematch && room.rematch?.table);
    if (this.#hasArrived && next && ticket) moveOn(table, next, { ticket });
    else if (this.#hasArrived) showScreen(position.hand ? "felt" : "waiting-room");
    else if (this.#offer) drawJoinForm(table, position, this.#offer, this.#playerButtons());
  }
}

function watchButton() {
  return button(t("joining-watch-instead"), () => location.assign("#watch"));
}
