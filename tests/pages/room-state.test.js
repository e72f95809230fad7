import assert from "node:assert/strict";
import { test } from "node:test";
import {
  canVoteOn,
  isAbsent,
  isHeldUpBy,
  othersNotReady,
  secondsUntilDeal,
  secondsUntilStandIn,
  votersOn,
  whoCanConsent,
  whoCanFill,
} from "#model/waits.js";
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

test("a bot is not asked to consent", () => {
  const table = dealtRoom();
  setConnected(table, [0, 1]);
  table.position.apply({ type: "player_changed", seat: 1, name: "Tin", computer: null, bot: true });
  assert.deepEqual(whoCanConsent(table, 2), []);
});

test("a player is absent after a minute away, and is then not asked to consent", () => {
  const table = dealtRoom();
  setConnected(table, [0]);
  setTime(table, 60 * SECOND - 1);
  assert.deepEqual([isAbsent(table, 2), whoCanConsent(table, 2)], [false, [1]]);
  setTime(table, 60 * SECOND);
  assert.deepEqual(
    [isAbsent(table, 0), isAbsent(table, 2), whoCanConsent(table, 2)],
    [false, true, []],
  );
});

test("a provisional holder is not host, cannot consent and cannot vote, until the seat is reclaimed", () => {
  const [host, guest] = [dealtRoom(), dealtRoom({ seat: 1 })];
  const say = () => [host.isHost, canVoteOn(host, 2), whoCanConsent(guest, 2)];
  for (const table of [host, guest]) {
    send(table, [
      { type: "relinked", seat: 0, by: [1], from_hand: 2, provisional: true },
      { type: "reseated", seat: 0 },
    ]);
  }
  assert.deepEqual(say(), [false, false, []]);
  for (const table of [host, guest]) send(table, [{ type: "reclaimed", seat: 0 }]);
  assert.deepEqual([...say(), host.room.hasStandIn(0, 1)], [true, true, [0], false]);
});

test("a vote lapses, can be withdrawn, and goes with its voter", () => {
  const table = dealtRoom();
  const vote = (by, agree, at = 0) => ({ type: "oust_voted", seat: 2, by, agree, at });
  send(table, [vote(0, true), vote(1, true, SECOND)]);
  setTime(table, 300 * SECOND);
  assert.deepEqual(votersOn(table, 2), [1]);
  send(table, [vote(1, false), vote(0, true, 2 * SECOND)]);
  assert.deepEqual(votersOn(table, 2), [0]);
  send(table, [{ type: "vacated", seat: 0, by: 0 }]);
  assert.deepEqual(votersOn(table, 2), []);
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
  assert.notEqual(speakers[0].id, speakers[1].id);
});

test("a wait that began in the future, before the server's clock went back, counts as over", () => {
  const table = dealtRoom();
  setConnected(table, [0]);
  setTime(table, -SECOND);
  assert.deepEqual([secondsUntilStandIn(table, 1), isAbsent(table, 2)], [61, false]);
  setTime(table, -3600 * SECOND);
  assert.deepEqual([secondsUntilStandIn(table, 1), isAbsent(table, 2)], [0, true]);
});
