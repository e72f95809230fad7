// The rooms that this browser sits in, and how each stands.

/** @import { Summary } from "../../model/types.js" */
import { address, isUnknownTable, messageOf, summarise } from "../../lib/api.js";
import { $, button, draw, h } from "../../lib/dom.js";
import { forget, keptRooms } from "../../lib/keeps.js";
import { counted, listed } from "../../model/wording/names.js";

const ROOMS_LISTED = 30;

/** List them now, and again whenever someone comes back to the page. */
export function listRooms() {
  addEventListener("pageshow", (event) => event.persisted && drawRooms());
  document.addEventListener("visibilitychange", () => document.hidden || drawRooms());
  drawRooms();
}

async function drawRooms() {
  const rooms = keptRooms().flatMap(({ table, tickets, invites }) => {
    const seat = tickets.find((ticket) => ticket.seat !== undefined)?.seat;
    // A host who made a room and never sat down can still get back to it.
    const way = seat === undefined ? invites[0] && `invite=${invites[0]}` : `seat=${seat}`;
    return way ? { table, seat: seat ?? 0, href: address(`t/${table}#${way}`) } : [];
  });
  const items = await Promise.all(
    rooms.slice(0, ROOMS_LISTED).map(async ({ table, seat, href }) => {
      try {
        return roomItem(table, seat, href, await summarise(table));
      } catch (error) {
        if (isUnknownTable(error)) return forget(table) ?? null;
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
  const title = names.length ? `With ${listed(names)}` : `A room for ${room.players.length}`;
  const remove = () => {
    forget(table);
    drawRooms();
  };
  return h(
    "li",
    { "data-key": table, "data-yours": room.turn?.seat === seat },
    h(
      "a",
      { href },
      h("b", {}, title),
      h("span.standing", {}, standing(room, seat)),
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
  if (status === "finished") return `Won by ${listed(winners.map(name))}`;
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
