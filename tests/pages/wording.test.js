import assert from "node:assert/strict";
import { test } from "node:test";
import { paymentsOf } from "#model/scores.js";
import { parts, t } from "#model/wording/catalogue.js";
import * as felt from "#model/wording/felt.js";
import { formatDuration } from "#model/wording/format.js";
import * as home from "#model/wording/home.js";
import * as joining from "#model/wording/joining.js";
import * as people from "#model/wording/people.js";
import * as replay from "#model/wording/replay.js";
import * as room from "#model/wording/room.js";
import {
  dealtRoom,
  HOUR,
  NAMES,
  SECOND,
  send,
  setConnected,
  setTime,
  waitingRoom,
} from "./tables.js";

const played = (seat, card) => ({ type: "played", seat, card });
const HAND_ENDED = { type: "hand_ended", hand: 1, out: 0, paid: [0, 1, 0], scores: [9, 9, 1] };

// Each event's subject is North: as North reads it, and as East does.
for (const [events, own, other] of [
  [[{ type: "seated", seat: 0, name: "North" }], "You sit down.", "North sits down."],
  [
    [{ type: "dressed", hand: 2, dealer: 0, paid: [11, 2, 2] }],
    "Hand 2. You deal, paying 11 of the 15 to dress the board.",
    "Hand 2. North deals, paying 11 of the 15 to dress the board.",
  ],
  [[played(0, "TC")], "You lead the ten of clubs.", "North leads the ten of clubs."],
  [
    [played(1, "AC"), played(0, "2C")],
    "You play the two of clubs.",
    "North plays the two of clubs.",
  ],
  [
    [played(0, "2C"), { type: "claimed", seat: 0, pot: "first_out", counters: 1 }],
    "You take First out: 1 counter.",
    "North takes First out: 1 counter.",
  ],
  [
    [HAND_ENDED],
    "You win the hand, and 1 counter for the cards left.",
    "North wins the hand, and 1 counter for the cards left.",
  ],
  [
    [{ type: "match_ended", winners: [0] }],
    "You win the match with 100 counters.",
    "North wins the match with 100 counters.",
  ],
  [
    [{ type: "match_ended", winners: [0, 1] }],
    "You and East share the match with 100 counters each.",
    "North and You share the match with 100 counters each.",
  ],
  [
    [{ type: "stood_in", by: 0, seat: 1 }],
    "You let a computer stand in for East.",
    "North lets a computer stand in for you.",
  ],
  [[{ type: "took_back", seat: 0 }], "You are back.", "North is back."],
]) {
  test(`the history: ${other}`, () => {
    assert.deepEqual(
      [0, 1].map((seat) => send(dealtRoom({ seat }), events)),
      [own, other],
    );
  });
}

for (const [card, reason, why] of [
  ["KS", "top", "king is the top of its suit."],
  ["7D", "removed", "eight of diamonds is missing from the pack."],
  ["9C", "played", "ten of clubs is out of play: it went earlier."],
  ["5H", "turned", "six of hearts is out of play: it is the turn-up."],
  ["AC", "spare", "two of clubs is out of play: nobody was dealt it."],
]) {
  test(`a stop: ${reason}`, () => {
    const table = dealtRoom();
    assert.equal(send(table, [played(0, card), { type: "stopped", reason }]), `Stop: the ${why}`);
  });
}

test("the prompt says what to play, or who is awaited", () => {
  const table = dealtRoom();
  const prompt = (turn, ...events) => {
    send(table, events, { id: 1, ...turn });
    return felt.prompt(table, table.position);
  };
  assert.equal(
    prompt({ seat: 0, playable: ["AC", "AD", "AH"] }),
    "Your lead: start a run with any card.",
  );
  assert.equal(
    prompt({ seat: 0, playable: ["AC", "AD"] }),
    "Your lead: start a run with a raised card.",
  );
  assert.equal(prompt({ seat: 1 }), "East to lead.");
  assert.equal(
    prompt({ seat: 0, playable: ["3C"] }, played(1, "2C")),
    "Your turn: play the three of clubs.",
  );
  setConnected(table, [0]);
  setTime(table, 20 * SECOND);
  assert.equal(
    prompt({ seat: 1 }),
    "East to play. They are away: a computer can stand in after 40\u00a0s.",
  );
});

test("a card that cannot be played gets a reason", () => {
  const table = dealtRoom();
  const why = (card) => felt.whyNotPlayable(table, table.position, card);
  send(table, [], { id: 1, seat: 0, playable: ["AC", "4D"] });
  assert.equal(why("4D"), null);
  assert.equal(
    why("9D"),
    "A lead must be your lowest card of its suit: here, the four of diamonds.",
  );
  send(table, [played(0, "AC")], { id: 2, seat: 2 });
  assert.equal(why("4D"), "It is not your turn: South has the next card of the run.");
});

test("a settlement lists what each seat paid and won", () => {
  const table = dealtRoom();
  const plays = [
    played(1, "AC"),
    played(1, "2C"),
    ...["3C", "4C", "5C"].map((card) => played(0, card)),
  ];
  send(table, [...plays, { type: "claimed", seat: 0, pot: "ace", counters: 1 }, HAND_ENDED]);
  const [settlement] = table.position.settlements;
  assert.equal(felt.headline(settlement), "You go out");
  assert.deepEqual(
    [0, 1, 2].map((seat) => paymentsOf(settlement, seat).map(felt.describePayment)),
    [
      ["Ace +1", "others’ cards +1"],
      ["1 card left −1"],
      ["dressed the board −7", "3 cards left, excused for holding the Pope"],
    ],
  );
  setConnected(table, [0, 1]);
  setTime(table, 5 * SECOND);
  assert.equal(
    room.afterHand(table, table.position),
    "Next deal in 40\u00a0s. Waiting for East and South (away).",
  );
});

test("the starting score and a room's lifetime are the server's", () => {
  const table = waitingRoom({ lobby: { starting_score: 30, room_lasts: 6 * HOUR } });
  assert.deepEqual(table.position.scores, [30, 30, 30]);
  send(table, [{ type: "expired" }]);
  assert.equal(people.waitingText(table, table.position), "Nobody came for 6 hours.");
  assert.match(joining.joinFailure({ code: "expired" }, table.lobby)[1], /for 6 hours\.$/);
});

test("the waiting room counts the missing players, and says if it is a rematch", () => {
  const title = (options) => {
    const table = waitingRoom(options);
    return people.waitingTitle(table, table.position);
  };
  assert.equal(title(), "Waiting for 2 more players");
  assert.equal(title({ arrived: [0, 1], is_rematch: true }), "Rematch: waiting for 1 more player");
});

test("an unknown refusal is shown in the server's words", () => {
  const failure = joining.joinFailure({ code: "new", message: "Because." }, waitingRoom().lobby);
  assert.deepEqual(failure, ["That did not work", "Because."]);
});

test("the home page names a room's people and gives its status", () => {
  const players = NAMES.map((name) => ({ name, computer: null }));
  const status = (summary) =>
    home.roomStatus({ status: "playing", players, hand: 2, latecomers: [], ...summary }, 0);
  assert.equal(home.roomCompany({ players }, 0), "With East and South");
  assert.equal(home.roomCompany({ players: [players[0], null, null] }, 0), "A room for 3");
  assert.equal(status({ turn: { seat: 0 } }), "Hand 2: your turn");
  assert.equal(status({ turn: { seat: 1 } }), "Hand 2: East’s turn");
  assert.equal(status({ status: "finished", winners: [0, 2] }), "Won by you and South");
  assert.equal(status({ status: "finished", winners: [2], latecomers: [2] }), "Won by seat 3");
  assert.equal(t("home-guests", { guests: 1 }), "You, and 1 friend to invite by link.");
});

test("a replay's verdict", () => {
  assert.equal(
    replay.describeVerdict({ status: "unfinished", hands: 1 }),
    "Sound so far, and unfinished: 1 hand.",
  );
  assert.equal(
    replay.describeVerdict({ fault: { n: 9, problem: "a gap" } }),
    "Unsound at event 9: a gap.",
  );
});

test("a duration is in minutes up to an hour and a half, and is never zero", () => {
  assert.deepEqual([-5, 89 * 60 * SECOND, 1.5 * HOUR, 48 * HOUR].map(formatDuration), [
    "1 minute",
    "89 minutes",
    "2 hours",
    "48 hours",
  ]);
});

test("a sentence passes elements through in their place", () => {
  const element = { nodeType: 1 };
  assert.deepEqual(parts("felt-held-by", { name: element }), ["with ", element, ""]);
});

test("the history does not say that you played a card that was played for you", () => {
  const quick = dealtRoom();
  quick.position.opened.forced = "automatic";
  assert.equal(felt.prompt(quick, quick.position), t("felt-quick-play"));
  assert.equal(send(quick, [played(0, "AC")]), "You lead the ace of clubs.");
  const stop = { type: "stopped", reason: "spare" };
  assert.equal(send(quick, [stop, played(0, "4D")]), "Quick play lays down your four of diamonds.");

  const table = dealtRoom();
  const standIn = { type: "stood_in", seat: 0, by: 1 };
  assert.equal(send(table, [standIn, played(0, "AC")]), "The ace of clubs is played for you.");
  assert.match(send(table, [{ type: "took_back", seat: 0 }, stop, played(0, "4D")]), /^You lead/);
  table.position.hands = []; // As for a latecomer.
  assert.match(send(table, [stop, played(0, "9D")]), /is played for you/);
});
