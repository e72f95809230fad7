// A client for each server, which speaks its wire protocol. `create` opens a room. `join` takes a seat,
// and calls `onView` with that seat's view after every change.

import { randomUUID } from "node:crypto";
import { pack, unpack } from "msgpackr";
import WebSocket from "ws";

async function post(port, path, body) {
  const headers = { "content-type": "application/json" };
  const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
    method: "POST",
    headers,
    body: JSON.stringify(body),
  });
  if (!reply.ok) throw new Error(`${path}: ${reply.status} ${await reply.text()}`);
  return reply.json();
}

const connect = (port, path) =>
  new WebSocket(`ws://127.0.0.1:${port}${path}`, { perMessageDeflate: false });

const JOIN_ROOM = 10;
const ROOM_DATA = 13;
const PLAY = 0;
const UPDATE = 1;

export const colyseus = {
  create: (port) => post(port, "/matchmake/create/pj", {}), // This also reserves the first seat.

  async join(port, room, seat, onView) {
    const ticket = seat === 0 ? room : await post(port, `/matchmake/joinById/${room.roomId}`, {});
    const socket = connect(
      port,
      `/${ticket.processId}/${ticket.roomId}?sessionId=${ticket.sessionId}`,
    );
    socket.on("message", (data) => {
      if (data[0] === JOIN_ROOM) return socket.send(Buffer.of(JOIN_ROOM));
      if (data[0] !== ROOM_DATA || data[1] !== UPDATE)
        throw new Error(`unexpected frame ${data.toString("hex")}`);
      onView(unpack(data.subarray(2)));
    });
    return {
      socket,
      play: (card) => socket.send(Buffer.concat([Buffer.of(ROOM_DATA, PLAY), pack(card)])),
    };
  },
};

export const popejoan = {
  create: (port, forced) => post(port, "/api/rooms", { seats: 4, forced }),

  async join(port, { table, invites }, seat, onView, lastDeal) {
    const socket = connect(port, `/api/tables/${table}/ws`);
    const send = (message) => socket.send(JSON.stringify(message));
    const nonce = randomUUID().replaceAll("-", "");
    socket.on("open", () =>
      send({
        type: "join",
        key: randomUUID(),
        invite: invites[seat].invite,
        name: ["North", "East", "South", "West"][seat],
        nonce,
      }),
    );
    let [seq, deal, hand, counts, turnId] = [0, 1, [], [0, 0, 0, 0], null];
    socket.on("message", (data) => {
      const { type, events, turn } = JSON.parse(data);
      if (type === "error") throw new Error(String(data));
      if (type !== "events") return;
      const dealBefore = deal;
      for (const event of events) {
        if (event.type === "dealt") [hand, counts] = [event.cards, event.counts];
        else if (event.type === "hand_ended") deal++;
        else if (event.type === "match_ended") deal = Infinity;
        else if (event.type === "played") {
          seq++;
          counts[event.seat]--;
          if (event.seat === seat) hand = hand.filter((card) => card !== event.card);
        }
      }
      if (deal > dealBefore && deal <= lastDeal) send({ type: "next", hand: dealBefore });
      turnId = turn?.id;
      onView({ seq, deal, turn: turn?.seat, need: turn?.playable?.[0], hand, counts });
    });
    return { socket, play: (card) => send({ type: "play", turn: turnId, card }) };
  },
};
