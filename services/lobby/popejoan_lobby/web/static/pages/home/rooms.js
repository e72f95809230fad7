// The rooms in which this browser has a seat, and the status of each.

/** @import { Summary } from "../../model/api-types.js" */

import { fetchSummary, isUnknownTable, messageOf, siteUrl } from "../../lib/api.js";
import { ask } from "../../lib/ask.js";
import { $, button, draw, h, markNames, verbatim } from "../../lib/dom.js";
import { canStore, forgetTable, storedRooms, storedTable } from "../../lib/storage.js";
import { hintOf } from "../../model/tickets.js";
import { choice, t } from "../../model/wording/catalogue.js";
import { actionOn } from "../../model/wording/common.js";
import { formatDuration } from "../../model/wording/format.js";
import * as wording from "../../model/wording/home.js";

/**
 * @typedef {object} Room
 * @property {string} table
 * @property {number[]} seats  More than one if people share this browser.
 * @property {string} href
 * @property {string} [next]
 */

const ROOMS_LISTED = 30;

export async function drawRooms() {
  $("not-remembered").hidden = canStore();
  const rooms = storedRooms().flatMap(({ table, tickets, invites, next }) => {
    // A club's tables are many, and its own line leads to them.
    const seats = tickets.flatMap(({ seat, club }) => (club ? [] : (seat ?? [])));
    // With no fragment, the table's page asks who is playing if there is any doubt. A host who made
    // a room and never sat down gets back to it by their invite.
    const href = siteUrl(seats.length ? `t/${table}` : `t/${table}#invite=${invites[0]}`);
    return seats.length || invites[0] ? { table, seats, next, href } : [];
  });
  const items = await Promise.all(rooms.slice(0, ROOMS_LISTED).map(loadItem));
  draw($("room-list"), items);
  $("rooms").hidden = !items.some(Boolean);
}

/** @param {Room} room */
async function loadItem(room) {
  try {
    let summary = await fetchSummary(room.table);
    // After a restore the old table's link leads on to the new one, until that has its own line.
    while (summary.carried_on) {
      if (hasMovedTo(room, summary.carried_on)) return null;
      summary = await fetchSummary(summary.carried_on);
    }
    // A room has one line, which is that of the latest match that this browser has gone on to.
    return room.next && hasMovedTo(room, room.next) ? null : roomItem(room, summary);
  } catch (error) {
    if (isUnknownTable(error)) return forgetTable(room.table) ?? null;
    const text = [h("b", {}, t("home-unknown-room")), h("span", {}, messageOf(error))];
    return h("li", {}, h("a", { href: room.href }, text));
  }
}

/** Whether all of a room's players in this browser have sat at another. @param {Room} room @param {string} table */
function hasMovedTo({ seats }, table) {
  const seated = storedTable(table).tickets.filter(({ seat }) => seat !== undefined);
  return seated.length >= Math.max(1, seats.length);
}

/** @param {Room} room @param {Summary & {now: number}} summary */
function roomItem(room, summary) {
  const { table, href } = room;
  // A seat that this browser has lost, or that is lent, is not "you".
  const hints = storedTable(table).tickets.map(({ key }) => hintOf(key));
  const seats = room.seats.filter((seat) => hints.includes(summary.key_hints[seat] ?? ""));
  const { players, turn, expires_at: expiresAt } = summary;
  const you = seats.length === 1 ? seats[0] : null;
  const company = wording.roomCompany(summary, you);
  const title = () => (summary.title ? verbatim(summary.title) : markNames(company, players));
  const isRematchWaiting = summary.rematch_called && seats.length > 0;
  const status = wording.roomStatus(summary, you, isRematchWaiting);
  const forget = () => {
    forgetRoom(table);
    drawRooms();
  };
  const remove = () => ask(title(), { ...choice("home-choice-forget"), act: forget });
  return h(
    "li",
    { "data-key": table, "data-yours": isRematchWaiting || seats.includes(turn?.seat ?? -1) },
    h(
      "a",
      { href },
      h("b", {}, summary.is_rematch && `${t("home-rematch")} `, title()),
      h("span.room-status", {}, markNames(status, players)),
      expiresAt &&
        h("small", {}, t("home-expires-in", { duration: formatDuration(expiresAt - summary.now) })),
    ),
    !expiresAt &&
      button(t("common-remove"), remove, {
        "aria-label": actionOn(t("common-remove"), summary.title || company),
      }),
  );
}

/** Its earlier matches are forgotten too, or the last of them would take its line. @param {string} table */
function forgetRoom(table) {
  forgetTable(table);
  for (const room of storedRooms()) if (room.next === table) forgetRoom(room.table);
}
