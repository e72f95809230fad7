import assert from "node:assert/strict";
import { test } from "node:test";
import { ChatOutbox } from "#model/chat-outbox.js";
import { heldTickets, lossOf } from "#model/tickets.js";
import { dealtRoom, send } from "./tables.js";

test("only a ticket that has opened a seat is offered to another tab", () => {
  const tickets = [{ seat: 0 }, { name: "East " }, { name: "Sou" }, {}];
  assert.deepEqual(heldTickets(tickets, dealtRoom().position.players), tickets.slice(0, 2));
});

test("a refused key is told of its own loss, and not of an earlier or later holder's", () => {
  const table = dealtRoom();
  const person = { type: "player_changed", seat: 1, name: "Next", computer: null };
  send(table, [
    { n: 10, type: "vacated", seat: 1, by: 1 },
    person,
    { n: 20, type: "vacated", seat: 1, by: 0 },
    person,
    { n: 30, type: "relinked", seat: 1, by: [0], from_hand: 2, provisional: true },
    { n: 40, type: "reclaimed", seat: 1 },
    { n: 50, type: "removed", seat: 1, by: null },
  ]);
  const loss = (heldAt, code = "unseated") => lossOf({ seat: 1, heldAt }, { code }, table.room);
  assert.deepEqual(
    [5, 15, 35, 45].map((n) => loss(n)),
    ["left", "removed", "reclaimed", "expelled"],
  );
  assert.equal(loss(25, "bad_key"), "relinked");
  assert.equal(loss(5, "too_many_requests"), undefined);
});

test("chat goes one line at a time, again after a rejoin, and past a line that is refused", () => {
  const outbox = new ChatOutbox();
  const lines = ["a", "b", "c"].map((id) => ({ id, text: id }));
  for (const line of lines) outbox.add(line);
  const said = (id) => outbox.receive({ type: "events", events: [{ type: "said", id }] });
  assert.deepEqual([outbox.next(), outbox.next()], [lines[0], undefined]);
  said("someone else’s");
  outbox.receive({ type: "error", reason: "stale_turn" });
  outbox.receive({ type: "error", code: "table_full", reason: "too_many_links" });
  assert.equal(outbox.next(), undefined);
  outbox.receive({ type: "welcome" });
  assert.equal(outbox.next(), lines[0]);
  outbox.receive({ type: "welcome" });
  said("a");
  assert.equal(outbox.next(), lines[1]);
  assert.equal(outbox.receive({ type: "error", reason: "chat_too_fast" }), lines[1]);
  assert.equal(outbox.next(), lines[2]);
});
