// The rooms that this browser sits in, and how each stands.

/** @import { Summary } from "../../model/types.js" */
import { fetchSummary, isUnknownTable, messageOf, siteUrl } from "../../lib/api.js";
import { $, button, draw, h } from "../../lib/dom.js";
import { forgetTable, storedRooms } from "../../lib/storage.js";
import { counted, formatList } from "../../model/wording/format.js";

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
    const way = seat === undefined ? invites[0] && `invite=${invites[0]}` : `seat=${seat}`;
    return way ? { table, seat: seat ?? 0, href: siteUrl(`t/${table}#${way}`) } : [];
  });
  const items = await Promise.all(
    rooms.slice(0, ROOMS_LISTED).map(async ({ table, seat, href }) => {
      try {
        return roomItem(table, seat, href, await fetchSummary(table));
      } catch (error) {
        if (isUnknownTable(error)) return forgetTable(table) ?? null;
        return h("li", {}, h("a", { href }, h("b", {}, "A room"), h("span", {}, messageOf(error))));
      }
    }),
  );
  draw($("room-list"), items);
  $("rooms").hidden = !items.some(Boolean);
}

/** @param {string} table @param {number} seat @param {string} href @param {Summary} room */
function roomItem(table, seat, href, room) {
  const others = room.players.filter((player, at) => at !== seat && player && !player.computer);
  const names = others.map((player) => player?.name ?? "");
  const title = names.length ? `With ${formatList(names)}` : `A room for ${room.players.length}`;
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
      h("span.room-status", {}, standing(room, seat)),
      room.expires_at && h("small", {}, `Expires ${fromNow(room.expires_at)}`),
    ),
    !room.expires_at && button("Remove", remove, { "aria-label": `Remove: ${title}` }),
  );
}

/** @param {Summary} room @param {number} seat */
function standing({ status, players, hand, turn, winners }, seat) {
  /** @param {number} other */
  const name = (other) => (other === seat ? "you" : (players[other]?.name ?? ""));
  if (status === "expired") return "Expired";
  if (status === "finished") return `Won by ${formatList(winners.map(name))}`;
  if (status === "waiting")
    return `Waiting for ${counted(players.filter((player) => !player).length, "more player")}`;
  if (!turn) return `Hand ${hand} is over`;
  return `Hand ${hand}: ${turn.seat === seat ? "your" : `${name(turn.seat)}’s`} turn`;
}

/** @param {number} time */
function fromNow(time) {
  const minutes = Math.max(1, Math.round((time - Date.now()) / 60_000));
  return `in ${minutes < 90 ? counted(minutes, "minute") : counted(Math.round(minutes / 60), "hour")}`;
}
