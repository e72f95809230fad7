// The rooms in which this browser has a seat, and the status of each.

/** @import { Summary } from "../../model/table-types.js" */

import { fetchSummary, isUnknownTable, messageOf, siteUrl } from "../../lib/api.js";
import { $, button, draw, h } from "../../lib/dom.js";
import { forgetTable, storedRooms } from "../../lib/storage.js";
import { actionOn } from "../../model/wording/common.js";
import * as wording from "../../model/wording/home.js";

const ROOMS_LISTED = 30;

/** List them now, and again whenever someone comes back to the page. */
export function listRooms() {
  addEventListener("pageshow", (event) => event.persisted && drawRooms());
  document.addEventListener("visibilitychange", () => document.hidden || drawRooms());
  drawRooms();
}

async function drawRooms() {
  const rooms = storedRooms().flatMap(({ table, tickets, invites }) => {
    const seat = tickets.find((ticket) => ticket.seat !== undefined)?.seat;
    // A host who made a room and never sat down can still get back to it.
    const fragment = seat === undefined ? invites[0] && `invite=${invites[0]}` : `seat=${seat}`;
    return fragment ? { table, seat: seat ?? 0, href: siteUrl(`t/${table}#${fragment}`) } : [];
  });
  const items = await Promise.all(
    rooms.slice(0, ROOMS_LISTED).map(async ({ table, seat, href }) => {
      try {
        return roomItem(table, seat, href, await fetchSummary(table));
      } catch (error) {
        if (isUnknownTable(error)) return forgetTable(table) ?? null;
        return h(
          "li",
          {},
          h("a", { href }, h("b", {}, wording.labels.unknownRoom), h("span", {}, messageOf(error))),
        );
      }
    }),
  );
  draw($("room-list"), items);
  $("rooms").hidden = !items.some(Boolean);
}

/** @param {string} table @param {number} seat @param {string} href @param {Summary} room */
function roomItem(table, seat, href, room) {
  const title = wording.roomTitle(room, seat);
  const remove = () => {
    forgetTable(table);
    drawRooms();
  };
  return h(
    "li",
    { "data-key": table, "data-yours": room.turn?.seat === seat },
    h(
      "a",
      { href },
      h("b", {}, title),
      h("span.room-status", {}, wording.roomStatus(room, seat)),
      room.expires_at && h("small", {}, wording.expiresIn(room.expires_at - Date.now())),
    ),
    !room.expires_at &&
      button(wording.labels.remove, remove, {
        "aria-label": actionOn(wording.labels.remove, title),
      }),
  );
}
