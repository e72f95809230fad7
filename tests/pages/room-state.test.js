import assert from "node:assert/strict";
import { test } from "node:test";
import {
  isAbsent,
  isHeldUpBy,
  othersNotReady,
  secondsUntilDeal,
  secondsUntilStandIn,
} from "#model/waits.js";
import {
  dealtRoom,
  SECOND,
  send,
  setConnected,
  setStoodIn,
  setTime,
  waitingRoom,
} from "./tables.js";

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
  setStoodIn(table, [0]);
  assert.deepEqual([table.hasStandIn(0, 1), table.playable], [true, []]);
  send(table, [{ type: "took_back", seat: 0, at: 70 * SECOND }], turn);
  setStoodIn(table, []);
  assert.deepEqual([table.hasStandIn(0, 1), table.playable], [false, ["AC"]]);
  setTime(table, 80 * SECOND);
  assert.deepEqual([secondsUntilStandIn(table, 0), secondsUntilStandIn(table, 1)], [50, 0]);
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

test("in quick play the waits start later for each forced card of the last run", () => {
  const waitsAfter = (forced, times) => {
    const table = dealtRoom();
    const cards = times.map((at) => ({ type: "played", seat: 0, card: "AC", at: at * SECOND }));
    send(table, [{ ...table.position.opened, forced }, ...cards]);
    setTime(table, times.at(-1) * SECOND);
    return [secondsUntilStandIn(table, 1), secondsUntilDeal(table)];
  };
  assert.deepEqual(waitsAfter("automatic", [5, 5, 5, 5, 5]), [63, 48]);
  assert.deepEqual(waitsAfter("automatic", [5, 5, 5, 9]), [60, 45]);
  assert.deepEqual(waitsAfter(undefined, [5, 5, 5]), [60, 45]);
});

test("a player is absent after a minute away", () => {
  const table = dealtRoom();
  setConnected(table, [0]);
  setTime(table, 60 * SECOND - 1);
  assert.deepEqual(isAbsent(table, 2), false);
  setTime(table, 60 * SECOND);
  assert.deepEqual([isAbsent(table, 0), isAbsent(table, 2)], [false, true]);
});

test("chat follows a corrected name, and is not passed to the next person in the seat", () => {
  const table = waitingRoom({ arrived: [0, 1] });
  const named = (name) => ({ type: "player_changed", seat: 1, name, computer: null });
  const said = { type: "said", seat: 1, text: "Hello" };
  send(table, [said, named("West"), { type: "vacated", seat: 1, by: 0 }]);
  assert.equal(table.position.players[1], null);
  send(table, [named("South"), said]);
  const speakers = table.room.chat.map(({ speaker }) => speaker);
  assert.deepEqual(
    speakers.map(({ name }) => name),
    ["West", "South"],
  );
  assert.notEqual(speakers[0], speakers[1]);
});

test("a wait that began in the future, before the server's clock went back, counts as over", () => {
  const table = dealtRoom();
  setConnected(table, [0]);
  setTime(table, -SECOND);
  assert.deepEqual([secondsUntilStandIn(table, 1), isAbsent(table, 2)], [61, false]);
  setTime(table, -3600 * SECOND);
  assert.deepEqual([secondsUntilStandIn(table, 1), isAbsent(table, 2)], [0, true]);
});
