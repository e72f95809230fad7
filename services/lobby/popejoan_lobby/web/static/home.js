// The home page: the board, the form that makes a room, and the rooms that this browser sits in.

/** @import { Lobby, Summary } from "./types.js" */
import "./contrast.js";
import { address, describeLobby, isUnknownTable, messageOf, request, summarise } from "./api.js";
import { $, button, draw, field, h, onSubmit } from "./dom.js";
import { board } from "./felt/board.js";
import { forget, keep, keptRooms } from "./keeps.js";
import { counted, listed } from "./names.js";
import { gamePicker, levelPicker } from "./pickers.js";

const ROOMS_LISTED = 30;
const DRESSED = {
  pope: 6,
  ace: 1,
  king: 1,
  queen: 1,
  jack: 1,
  intrigue: 2,
  matrimony: 2,
  first_out: 1,
};

const lobby = await describeLobby();
const chosenGame = gamePicker($("game"), lobby);
/** @type {() => string[]} */
let chosenLevels;

function drawComputerChoices() {
  const seats = Number(field("seats").value);
  const computers = Math.min(Number(field("computers").value), seats - 1);
  draw(
    $("computers"),
    Array.from({ length: seats }, (_, count) => h("option", { value: count }, count || "None")),
  );
  field("computers").value = String(computers);
  const guests = seats - computers - 1;
  const names = Array.from({ length: computers }, (_, index) => `Computer ${guests + index + 2}`);
  chosenLevels = levelPicker($("levels"), lobby, names);
  draw(
    $("guests"),
    guests
      ? `You, and ${counted(guests, "friend")} to invite by link.`
      : "Just you and the computers.",
  );
}

async function makeRoom() {
  field("make").disabled = true;
  try {
    const computers = chosenLevels();
    const response = await request("rooms", {
      ...chosenGame(),
      seats: Number(field("seats").value),
      computers,
    });
    const { table, invites, group } = await response.json();
    keep(table, (room) => {
      room.invites.group = group.invite;
      for (const { seat, invite } of invites) room.invites[seat] = invite;
    });
    location.assign(address(`t/${table}#invite=${invites[0].invite}`));
  } catch (error) {
    draw($("make-error"), messageOf(error));
  } finally {
    field("make").disabled = false;
  }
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

/** @param {Lobby} lobby */
function drawGames({ games }) {
  const items = Object.entries(games).map(([game, { title, summary }]) =>
    h(
      "li",
      {},
      h("p", {}, h("b", {}, title), " ", summary),
      h("a.button", { href: `t/new?game=${game}`, "aria-label": `Try ${title}` }, "Try"),
    ),
  );
  draw($("games"), items);
}

field("seats").onchange = field("computers").onchange = drawComputerChoices;
onSubmit("new-room", makeRoom);
field("make").disabled = false;
drawComputerChoices();
addEventListener("pageshow", (event) => event.persisted && drawRooms());
document.addEventListener("visibilitychange", () => document.hidden || drawRooms());
drawRooms();
drawGames(lobby);
draw($("board"), ...board(lobby.games["pope-joan"], DRESSED, "6H"));
