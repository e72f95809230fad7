// Notices above the felt, shown for as long as they apply, and the server's errors as toasts.

/** @import { Child } from "../../../lib/dom.js" */
/** @import { Position } from "../../../model/position.js" */
/** @import { TableClient, View } from "../client.js" */

import { $, button, draw, h } from "../../../lib/dom.js";
import { showLink } from "../../../lib/share.js";
import { storeTicket } from "../../../lib/storage.js";
import { toast } from "../../../lib/toast.js";
import { isPlayedByPerson, secondsUntilStandIn } from "../../../model/waits.js";
import { playerName } from "../../../model/wording/common.js";
import * as wording from "../../../model/wording/room.js";
import { privateLink } from "./links.js";

/** @param {TableClient} table @returns {View} */
export function notices(table) {
  return {
    onFrame(frame) {
      // `stale_turn` answers a second tap on a card that has been played, and needs no message.
      if (frame.type !== "error" || frame.code === "stale_turn" || table.seat === null) return;
      toast(frame.message);
    },

    onEvent(event, sentence) {
      // Playing a card dismisses the offer of a private link, which covers the scores on a short
      // screen.
      if (event.type === "played" && event.seat === table.seat) endOffer(table);
      // For anyone who has scrolled down, away from the notices.
      const toAnswer = event.type === "relink_asked" && ![null, event.by].includes(table.seat);
      if (toAnswer && $("notices").getBoundingClientRect().top < 0)
        toast(sentence, " ", wording.labels.answerAbove);
    },

    draw(position) {
      const all = [connectionNotice, watching, standIn, newLinks, privateLinkOffer];
      draw(
        $("notices"),
        all.flatMap((notice) => notice(table, position) || []),
      );
    },
  };
}

/** @param {string} key @param {string} text @param {Child[]} actions */
function notice(key, text, ...actions) {
  return h("div.notice", { "data-key": key }, h("p", {}, text), ...actions);
}

/** @param {TableClient} table */
function connectionNotice({ connection, serverProblem, waitingForComputer }) {
  if (connection === "reconnecting")
    return notice("connection", wording.reconnectingNotice(serverProblem));
  return waitingForComputer && notice("worker", wording.labels.waitingForComputer);
}

/**
 * An address copied from a player's address bar has no key, so it only lets its reader watch.
 * @param {TableClient} table
 * @param {Position} position
 */
function watching({ seat, invite, connection }, position) {
  const waiting = position.opened.kind === "room" && !position.hand;
  const hasSeatInUrl = location.hash.startsWith("#seat=");
  if (seat !== null || invite || connection !== "online" || !(waiting || hasSeatInUrl)) return null;
  return notice("watching", wording.labels.watching);
}

/** @param {TableClient} table @param {Position} position */
function standIn(table, position) {
  const { seat, turn, room } = table;
  if (seat === null || table.isOver) return null;
  if (room.stoodIn.has(seat)) {
    return notice(
      "back",
      wording.labels.stoodIn,
      button(wording.labels.takeBack, () => table.send("take_back")),
    );
  }
  if (position.hand && room.hasStandIn(seat, position.hand)) {
    return notice("next", wording.labels.backNextHand);
  }
  if (!turn || turn.seat === seat || !isPlayedByPerson(table, position, turn.seat)) return null;
  return (
    secondsUntilStandIn(table, turn.seat) === 0 &&
    notice(
      "stand-in",
      wording.hasNotPlayed(playerName(position, turn.seat), table.waits.stand_in),
      button(wording.labels.standIn, () => table.send("stand_in", { seat: turn.seat })),
    )
  );
}

/** @param {TableClient} table @param {Position} position */
function newLinks(table, position) {
  if (table.seat === null || table.isOver) return null;
  return [...table.room.relinksAsked].map(([seat, by]) => {
    /** @param {string} label @param {boolean} agree */
    const answer = (label, agree) => button(label, () => table.send("consent", { seat, agree }));
    const text = wording.newLinkRequest(position, seat, by);
    const { cancel, agree, refuse } = wording.labels;
    return by === table.seat
      ? notice(`asked ${seat}`, text, answer(cancel, false))
      : notice(`consent ${seat}`, text, answer(agree, true), answer(refuse, false));
  });
}

/** @param {TableClient} table @param {Position} position */
function privateLinkOffer(table, position) {
  const { ticket } = table;
  if (!ticket || ticket.offered || table.seat === null || position.opened.kind !== "room")
    return null;
  const answered = () => {
    endOffer(table);
    table.draw();
  };
  const show = () => {
    answered();
    showLink(privateLink(table));
  };
  return notice(
    "offer",
    wording.labels.saveLink,
    button(wording.labels.getLink, show),
    button(wording.labels.notNow, answered),
  );
}

/** @param {TableClient} table */
function endOffer({ id, ticket }) {
  if (!ticket || ticket.offered) return;
  ticket.offered = true;
  storeTicket(id, ticket);
}
