// What needs saying above the felt, for as long as it holds.

/** @import { Child } from "../../../lib/dom.js" */
/** @import { Position } from "../../../model/position.js" */
/** @import { TableClient, View } from "../client.js" */
import { $, button, draw, h } from "../../../lib/dom.js";
import { showLink } from "../../../lib/share.js";
import { storeTicket } from "../../../lib/storage.js";
import { toast } from "../../../lib/toast.js";
import { privateLink } from "./people.js";

/** @param {TableClient} table @returns {View} */
export function notices(table) {
  return {
    onEvent(event, sentence) {
      // Whoever plays on has seen the offer, which on a short screen hides the scores.
      if (event.type === "played" && event.seat === table.seat) endOffer(table);
      // For anyone who has scrolled down, away from the notices.
      const toAnswer = event.type === "relink_asked" && ![null, event.by].includes(table.seat);
      if (toAnswer && $("notices").getBoundingClientRect().top < 0)
        toast(sentence, " Answer at the top of the page.");
    },

    draw(position) {
      const all = [connection, watching, standIn, newLinks, privateLinkOffer];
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
function connection({ state, serverProblem, waitingForComputer }) {
  if (state === "reconnecting")
    return notice("connection", `Reconnecting… ${serverProblem || "Nothing is lost."}`);
  return (
    waitingForComputer &&
    notice("worker", "Waiting for a computer player. Play goes on as soon as one answers.")
  );
}

/** An address copied from a player's address bar leads here, and holds no seat.
 * @param {TableClient} table @param {Position} position */
function watching({ seat, invite, state }, position) {
  const waiting = position.opened.kind === "room" && !position.hand;
  const hasSeatInUrl = location.hash.startsWith("#seat=");
  if (seat !== null || invite || state !== "online" || !(waiting || hasSeatInUrl)) return null;
  return notice(
    "watching",
    "You are watching. To play, open your private link, or ask for an invitation.",
  );
}

/** @param {TableClient} table @param {Position} position */
function standIn(table, position) {
  const { seat, turn, room } = table;
  if (seat === null || room.expired || position.winners.length) return null;
  if (room.stoodIn.has(seat)) {
    return notice(
      "back",
      "A computer is playing for you.",
      button("Take my seat back", () => table.send("take_back")),
    );
  }
  if (position.hand && room.hasStandIn(seat, position.hand)) {
    return notice("next", "You are back in from the next hand. A computer plays this one out.");
  }
  if (!turn || turn.seat === seat || position.players[turn.seat]?.computer) return null;
  if (room.hasStandIn(turn.seat, position.hand)) return null;
  return (
    table.now - room.waitingSince(turn.seat) >= table.waits.stand_in &&
    notice(
      "stand-in",
      `${position.name(turn.seat)} has not played for over a minute.`,
      button("Let a computer stand in", () => table.send("stand_in", { seat: turn.seat })),
    )
  );
}

/** @param {TableClient} table @param {Position} position */
function newLinks(table, position) {
  if (table.seat === null || table.room.expired || position.winners.length) return null;
  return [...table.room.relinksAsked].map(([seat, by]) => {
    /** @param {string} label @param {boolean} agree */
    const answer = (label, agree) => button(label, () => table.send("consent", { seat, agree }));
    const whose = position.name(seat);
    if (by === table.seat) {
      return notice(
        `asked ${seat}`,
        `Another player must agree to a new link for ${whose}.`,
        answer("Cancel", false),
      );
    }
    const text = `${position.name(by)} wants a new link for ${whose}, who would lose the old one.`;
    return notice(`consent ${seat}`, text, answer("Agree", true), answer("Refuse", false));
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
    "Save a link to get back to your seat.",
    button("Get my link", show),
    button("Not now", answered),
  );
}

/** @param {TableClient} table */
function endOffer({ id, ticket }) {
  if (!ticket || ticket.offered) return;
  ticket.offered = true;
  storeTicket(id, ticket);
}
