import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import {
  currentTables,
  formerMembers,
  membersFree,
  nameMatches,
  workingInvite,
} from "#model/club.js";
import * as wording from "#model/wording/club.js";
import { readiness } from "#model/wording/club-organiser.js";

const table = (number, status, ...members) => ({
  number,
  status,
  seats: [...members, null].map((member) => ({ member })),
});

/** Members 1 to 7, all here, after some rounds of one evening. */
function clubAfter(...rounds) {
  return {
    round: rounds.length,
    evening: 1,
    evening_over: false,
    members: [1, 2, 3, 4, 5, 6, 7].map((member) => ({ member, here: true, free: member > 5 })),
    rounds: rounds.map((tables, index) => ({
      round: index + 1,
      round_of_evening: index + 1,
      evening: 1,
      tables,
    })),
  };
}

const shown = (club) => currentTables(club).map(({ round, number }) => `${round}.${number}`);

test("a table that plays on stays on the screen when latecomers get a round of their own", () => {
  const club = clubAfter(
    [table(1, "playing", 1, 2), table(2, "finished", 3, 4)],
    [table(1, "waiting", 3, 4, 5)],
  );
  assert.deepEqual(shown(club), ["2.1", "1.1"]);
  assert.deepEqual(
    membersFree(club).map(({ member }) => member),
    [6, 7],
  );
  assert.equal(readiness(club), "2 tables are in play. 2 people are waiting.");
});

test("a table that everyone has left for a later one is not shown, and holds nobody up", () => {
  const club = clubAfter([table(1, "playing", 1, 2)], [table(1, "finished", 1, 2, 3)]);
  assert.deepEqual(shown(club), ["2.1"]);
  assert.equal(readiness(club), "7 people are here.");
});

test("an unfinished table of another evening is not in play", () => {
  const club = clubAfter([table(1, "playing", 1, 2)]);
  assert.equal(readiness({ ...club, evening_over: true }), "7 people are here.");
  club.rounds.push({ round: 2, round_of_evening: 1, evening: 2, tables: [table(1, "waiting", 3)] });
  assert.deepEqual(shown({ ...club, round: 2, evening: 2 }), ["1.1"]);
});

test("of the invites that a browser has had, only the club's present one is used", () => {
  const invite_hint = createHash("sha256").update("second").digest("hex").slice(0, 8);
  assert.equal(workingInvite({ invite_hint }, ["never sent", "second", "first"]), "second");
  assert.equal(workingInvite({ invite_hint }, ["first", "secon"]), undefined);
});

test("a member is found whatever the case, the accents and the spaces around", () => {
  assert.ok(nameMatches("Équateur", " equa "));
  assert.ok(!nameMatches("North", "south"));
});

test("an evening has winners only when it has ended, and they can be several", () => {
  const evening_standings = [1, 1, 3].map((place, index) => ({ place, name: "ABC"[index] }));
  const winners = (evening_over, here) =>
    wording.eveningWinners({ evening_over, evening_standings, members: [{ here }] });
  assert.equal(winners(false, true), undefined);
  assert.equal(winners(true, false), "A and B won the evening");
  assert.equal(winners(true, true), "A and B won last time");
});

test("a table's progress names the hand in play, and never one past the last", () => {
  const progress = (status, hand) => wording.tableProgress({ status, hand, hands: 4 });
  assert.equal(progress("playing", 0), "Hand 1 of 4");
  assert.equal(progress("playing", 4), "Hand 4 of 4");
  assert.equal(progress("abandoned", 2), "Stopped after hand 2");
  assert.equal(progress("abandoned", 0), "Not played");
});

test("a line of disowned results is not a member who has left", () => {
  const left = { member: 2, name: "B", matches: 1, removed: true, disowned: false };
  const disowned = { ...left, member: 3, disowned: true };
  const standings = [{ ...left, member: 1, removed: false }, left, disowned];
  const actions = [left, { member: 4, name: "D" }, { member: null, name: "Spring" }];
  const former = formerMembers({ members: [{ member: 1 }], standings, actions });
  assert.deepEqual(
    former.map(({ name }) => name),
    ["B", "D"],
  );
  assert.deepEqual([left, disowned].map(wording.record), ["1 match, has\u00a0left", "1 match"]);
});
