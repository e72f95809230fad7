// The peer: Colyseus with plain messages. Each command is committed before anyone hears of it.
//   node colyseus.js DATABASE_URL manual|automatic
// It prints its port.

import { setTimeout as sleep } from "node:timers/promises";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Pool } from "pg";
import { forcedCard, newGame, play, SEATS, view } from "./rules.js";

const PLAY = 0;
const UPDATE = 1;
const REFUSED = 2;

const [database, forced] = process.argv.slice(2);
const pool = new Pool({ connectionString: database, max: 10 });
await pool.query(
  "CREATE TABLE log (room text, seq int, entry jsonb NOT NULL, PRIMARY KEY (room, seq))",
);

let waiting = [];
let committing = false;

function commit(values) {
  const done = new Promise((resolve, reject) => waiting.push({ values, resolve, reject }));
  if (!committing) commitWaiting();
  return done;
}

/** All rooms share one commit at a time, with a pause after a large one so that the next grows. */
async function commitWaiting() {
  committing = true;
  while (waiting.length) {
    const batch = waiting;
    waiting = [];
    const values = [0, 1, 2].map((column) => batch.map((row) => row.values[column]));
    const text = "INSERT INTO log SELECT * FROM unnest($1::text[], $2::int[], $3::jsonb[])";
    await pool.query({ name: "append-all", text, values }).then(
      () => batch.map((row) => row.resolve()),
      (error) => batch.map((row) => row.reject(error)),
    );
    if (batch.length >= 8) await sleep(Math.min(10, batch.length * 0.2));
  }
  committing = false;
}

function shuffle(cards) {
  for (let i = cards.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [cards[i], cards[j]] = [cards[j], cards[i]];
  }
  return cards;
}

class Table extends Room {
  maxClients = SEATS;
  patchRate = 1000; // There is no state to patch, and null would start a 60 Hz clock in each room.
  game = newGame(shuffle);
  writing = false;

  async onCreate() {
    this.onMessage(PLAY, (client, card) => this.onPlay(client, card));
    await this.append({ hands: this.game.hands, trump: this.game.trump });
  }

  onJoin(client) {
    client.userData = this.clients.length - 1; // This is the seat.
    client.send(UPDATE, view(this.game, client.userData));
  }

  onPlay(client, card) {
    const { game } = this;
    const seat = client.userData;
    const dealBefore = game.deal;
    if (this.writing || !play(game, seat, card, shuffle)) return client.send(REFUSED);
    const run = forced === "automatic" ? this.playForced(dealBefore) : undefined;
    const entry =
      game.deal === dealBefore
        ? { seat, card, run }
        : { seat, card, run, hands: game.hands, trump: game.trump };
    this.append(entry).then(
      () => this.publish(run),
      () => this.disconnect(),
    );
  }

  playForced(deal) {
    const { game } = this;
    const run = [];
    while (game.deal === deal) {
      const card = forcedCard(game);
      if (card === null) break;
      run.push([game.turn, card]);
      play(game, game.turn, card, shuffle);
    }
    return run;
  }

  async append(entry) {
    this.writing = true;
    await commit([this.roomId, this.game.seq, JSON.stringify(entry)]);
    this.writing = false;
  }

  publish(run) {
    for (const client of this.clients) {
      const seen = view(this.game, client.userData);
      if (run) seen.run = run;
      client.send(UPDATE, seen);
    }
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("pj", Table);
await server.listen(0, "127.0.0.1");
console.log(transport.server.address().port);
