// Plays rooms of four on one server. It prints a line as it starts to measure, and then its figures.
//   node load.js popejoan|colyseus PORT ROOMS THINK_MS SECONDS manual|automatic

import assert from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { colyseus, popejoan } from "./clients.js";
import { SEATS } from "./rules.js";

const WARM_UP_SECONDS = 5;
const MATCH_DEALS = 8; // A room is replaced after this many, or when its match ends.

const client = { colyseus, popejoan }[process.argv[2]];
const [port, rooms, think, seconds] = process.argv.slice(3, 7).map(Number);
const forced = process.argv[7];

let latencies = []; // Each is from sending a command to the last of its four updates.
let cards = 0;

/** Seat four players. Returns the function that starts play. */
async function openTable() {
  const room = await client.create(port, forced);
  const seats = [];
  const inFlight = new Map();
  let started = false;
  let over = false;

  function act(seat) {
    const { view, play } = seats[seat];
    if (!started || view.turn !== seat || view.deal > MATCH_DEALS || inFlight.has(view.seq + 1))
      return;
    const command = { unseen: SEATS };
    inFlight.set(view.seq + 1, command);
    const send = () => {
      command.sent = performance.now();
      play(view.need ?? view.hand[0]);
    };
    if (think > 0) setTimeout(send, 2 * think * Math.random());
    else send();
  }

  function onUpdate(seat, view) {
    if (view.seq === seats[seat].view.seq) {
      seats[seat].view = view; // This is an arrival or a deal, with no card played.
      return act(seat);
    }
    const first = seats[seat].view.seq + 1;
    assert(
      forced === "automatic" ? view.seq >= first : view.seq === first,
      "an update was lost or repeated",
    );
    assert(view.hand.length === view.counts[seat] && !view.hands, "not the view of this seat");
    seats[seat].view = view;
    // With quick play, a deal whose first lead is forced brings cards that no command asked for.
    if (!inFlight.has(first)) inFlight.set(first, { unseen: SEATS });
    const command = inFlight.get(first);
    if (--command.unseen === 0) {
      if (command.sent) latencies.push(performance.now() - command.sent);
      cards += view.seq - first + 1;
      inFlight.delete(first);
      if (view.deal > MATCH_DEALS) return replaceTable();
    }
    act(seat);
  }

  function replaceTable() {
    over = true;
    for (const { socket } of seats) socket.close();
    openTable().then((start) => start());
  }

  for (let seat = 0; seat < SEATS; seat++) {
    let seated;
    const firstView = new Promise((resolve) => {
      seated = resolve;
    });
    const place = {};
    seats[seat] = place;
    const onView = (view) => {
      if (place.view) return onUpdate(seat, view);
      place.view = view;
      return seated();
    };
    const link = await client.join(port, room, seat, onView, MATCH_DEALS);
    link.socket.on("close", (code) => assert(over, `a seat was disconnected (${code})`));
    Object.assign(place, link);
    await firstView;
  }
  return () => {
    started = true;
    for (const seat of seats.keys()) act(seat);
  };
}

async function openTables(count) {
  const starts = [];
  const opener = async () => {
    while (count-- > 0) starts.push(await openTable());
  };
  await Promise.all(Array.from({ length: 10 }, opener));
  return starts;
}

for (const start of await openTables(rooms)) start();
await sleep(WARM_UP_SECONDS * 1000);
[latencies, cards] = [[], 0];
console.log("measuring");
await sleep(seconds * 1000);
const sorted = Float64Array.from(latencies).sort();
const [p50, p99] = [0.5, 0.99].map((share) => sorted[Math.floor(sorted.length * share)]);
console.log(JSON.stringify({ cards, p50, p99 }));
