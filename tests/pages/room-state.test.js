import assert from "node:assert/strict";
import { test } from "node:test";
import { isHeldUpBy, othersNotReady, secondsUntilStandIn, whoCanFill } from "#model/waits.js";
import { dealtRoom, SECOND, send, setConnected, setTime, waitingRoom } from "./tables.js";

test("readiness lasts until the next deal, and asking twice counts once", () => {
  const table = dealtRoom();
  send(table, [
    { type: "ready", seat: 1 },
    { type: "ready", seat: 1 },
  ]);
  assert.deepEqual(othersNotReady(table, table.position), [2]);
  send(table, [{ type: "dealt", hand: 2, turn_up: null, counts: [3, 3, 3] }]);
  assert.deepEqual(othersNotReady(table, table.position), [1, 2]);
});

test("a stand-in plays until the seat is taken back, which restarts that seat's wait", () => {
  const table = dealtRoom();
  const turn = { id: 1, seat: 0, playable: ["AC"] };
  send(table, [{ type: "stood_in", seat: 0, by: 1 }], turn);
  assert.deepEqual([table.room.hasStandIn(0, 1), table.playable], [true, []]);
  send(table, [{ type: "took_back", seat: 0, at: 70 * SECOND }], turn);
  assert.deepEqual([table.room.hasStandIn(0, 1), table.playable], [false, ["AC"]]);
  setTime(table, 80 * SECOND);
  assert.deepEqual([secondsUntilStandIn(table, 0), secondsUntilStandIn(table, 1)], [50, 0]);
});

test("a new link is asked for, dropped or made, and plays from the next hand", () => {
  const table = dealtRoom();
  const { room } = table;
  const asked = { type: "relink_asked", seat: 2, by: 1, n: 7 };
  send(table, [asked]);
  assert.deepEqual([...room.relinksAsked], [[2, { n: 7, by: 1 }]]);
  send(table, [{ type: "relink_dropped", seat: 2, by: 0 }]);
  assert.equal(room.relinksAsked.size, 0);
  send(table, [asked, { type: "relinked", seat: 2, by: [1, 0], from_hand: 2, n: 8 }]);
  assert.deepEqual([[...room.relinksAsked], [...room.relinks]], [[], [[2, { n: 8, by: 1 }]]]);
  send(table, [{ type: "reseated", seat: 2 }]);
  assert.deepEqual(
    [room.relinks.size, room.hasStandIn(2, 1), room.hasStandIn(2, 2)],
    [0, true, false],
  );
});

test("events without their private fields, and unknown events, change nothing", () => {
  const table = dealtRoom({ seat: null });
  const before = structuredClone([table.room, table.position, table.history]);
  send(table, [{ type: "said" }, { type: "from_a_later_release" }]);
  assert.deepEqual(structuredClone([table.room, table.position, table.history]), before);
});

test("an absent player holds the table up, unless their forced card is played for them", () => {
  const table = dealtRoom();
  const heldUp = () => isHeldUpBy(table, table.position, 1);
  send(table, [{ type: "played", seat: 0, card: "AC" }]);
  assert.equal(heldUp(), false);
  setConnected(table, [0, 2]);
  assert.equal(heldUp(), true);
  send(table, [{ type: "autoplay_switched", seat: 1, on: true }]);
  assert.equal(heldUp(), false);
});

test("a guest may fill a seat only in a rematch, after a minute, with the host away", () => {
  const filler = (is_rematch, seconds, connected) => {
    const table = waitingRoom({ seat: 1, arrived: [0, 1], is_rematch });
    setConnected(table, connected);
    setTime(table, seconds * SECOND);
    return whoCanFill(table);
  };
  assert.equal(filler(true, 60, [1]), 1);
  assert.equal(filler(false, 60, [1]), 0);
  assert.equal(filler(true, 59.9, [1]), 0);
  assert.equal(filler(true, 60, [0, 1]), 0);
});

test("the turn is withheld until the events before it are applied, also after a restart", () => {
  const table = dealtRoom();
  const [event, turn] = [
    { type: "played", seat: 0, card: "AC" },
    { id: 2, seat: 1 },
  ];
  table.receive({ type: "events", events: [event], turn });
  assert.equal(table.turn, null);
  table.apply(event);
  assert.equal(table.turn, turn);

  table.receive({ type: "events", events: [event], turn });
  table.restart();
  send(table, [table.position.opened], turn);
  assert.deepEqual([table.turn, table.position.hand], [turn, 0]);
});

test("a hint lasts for its own turn only", () => {
  const table = dealtRoom();
  send(table, [], { id: 1, seat: 0 });
  table.receive({ type: "hint", turn: 1, card: "AC" });
  assert.equal(table.hint.card, "AC");
  send(table, [], { id: 2, seat: 0 });
  assert.equal(table.hint, undefined);
});
