// What the felt works out: news, lessons, names, pacing, seeds and links.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readReplayLink } from "#model/links.js";
import { catchUpFactor, quickPauseBetween } from "#model/pacing.js";
import { Position } from "#model/position.js";
import { bestHand } from "#model/scores.js";
import { parseSeed } from "#model/seed.js";
import { nameParts, shortName } from "#model/short-names.js";
import { Timeline } from "#model/timeline.js";
import { playerName } from "#model/wording/common.js";
import { headline } from "#model/wording/felt.js";
import { splitAtCards } from "#model/wording/format.js";
import { lessonFromNews, lessonFromTurn } from "#model/wording/lessons.js";
import { describeNews } from "#model/wording/news.js";
import { handOption, holdersOfSeat } from "#model/wording/replay.js";
import { dealtRoom, send } from "./tables.js";

const POTS = { pope: ["9D"], matrimony: ["Q*", "K*"], first_out: [] };
const GAME = { ranks: "A23456789TJQK", pots: POTS };
const LOBBY = { games: { game: GAME }, starting_score: 100 };
const OPENED = { type: "opened", kind: "room", game: "game", seats: 3 };

const played = (seat, card) => ({ type: "played", seat, card });
const claimed = (seat, pot, counters) => ({ type: "claimed", seat, pot, counters });
const stopped = (reason) => ({ type: "stopped", reason });

for (const [events, expected] of [
  [[], "6♥ is turned up, so hearts pay."],
  [[claimed(2, "pope", 6)], "South turns up 9♦ as dealer and takes Pope (+6)."],
  [[claimed(2, "pope", 6), played(0, "9D")], "9♦ cannot take Pope: it is already taken."],
  [[played(0, "9D"), claimed(0, "pope", 6)], "You take Pope with 9♦ (+6)."],
  [
    [played(1, "QH"), played(1, "KH"), claimed(1, "matrimony", 2)],
    "East takes Matrimony with Q♥ K♥ (+2).",
  ],
  [[played(1, "QH"), played(2, "KH")], "Matrimony needs Q♥ K♥ from one player."],
  [[played(1, "2C"), claimed(1, "first_out", 1)], "East takes First out (+1)."],
  [[played(0, "KS"), stopped("top")], "Stop at K♠: it is the top of its suit."],
  [[played(0, "9C"), stopped("played")], "Stop at 9♣: the 10♣ went earlier."],
  [[played(0, "5H"), stopped("turned")], "Stop at 5♥: the 6♥ is the turn-up."],
  [[played(0, "AC"), stopped("spare")], "Stop at A♣: nobody was dealt the 2♣."],
  [
    [played(0, "7D"), stopped("removed"), played(0, "2C"), played(1, "3C")],
    "Stop at 7♦: the 8♦ is not in the pack.",
  ],
]) {
  test(`the latest news: ${expected}`, () => {
    const table = dealtRoom();
    table.position.game = GAME;
    send(table, events);
    const news = table.history.news.at(-1);
    assert.equal(describeNews(table.position, news).replace("\u00a0", " "), expected);
    if (news.kind !== "first_out")
      assert.ok(lessonFromNews(table.position, news).text.length < 150);
  });
}

test("the news credits nobody with what their seat's last holder won", () => {
  const table = dealtRoom();
  const said = () => table.history.news.map((each) => describeNews(table.position, each)).join();
  send(table, [played(1, "9D"), claimed(1, "pope", 6)]);
  assert.match(said(), /East takes Pope/);
  send(table, [{ type: "player_changed", seat: 1, name: "West", computer: null }]);
  assert.doesNotMatch(said(), /West/);
  assert.match(said(), /South/);
});

test("the history says why a dealer took a pot, and why its card then won nothing", () => {
  const table = dealtRoom();
  assert.equal(
    send(table, [claimed(2, "pope", 6)]),
    "As dealer, South takes Pope for the turn-up: 6 counters.",
  );
  assert.equal(
    send(table, [played(0, "9D")]),
    "You lead the nine of diamonds. Pope is already taken.",
  );
});

test("the lesson on leading is that of the game being played", () => {
  const { position } = dealtRoom();
  assert.match(lessonFromTurn(position, ["2C", "4D"]).text, /lowest card of any suit/);
  position.opened.game = "pope-joan-hoyle";
  assert.match(lessonFromTurn(position, ["2C", "4D"]).text, /any card/);
});

test("the cards in a sentence are picked out", () => {
  assert.deepEqual(splitAtCards("10♣ then A♥."), ["", "TC", " then ", "AH", "."]);
});

const seating = (names) => ({
  opened: OPENED,
  seat: null,
  players: names.map((name) => name && { name }),
});

for (const [names, short, narrowest] of [
  ["Uncle Bob,Uncle Bill,Ann", "Bob,Bill,Ann", "Bob,Bil,Ann"],
  ["Christopher,Christina,Chris", "Christopher,Christina,Chris", "Chrer,Chrna,Chris"],
  ["Marianna,Marina,Mar", "Marianna 1,Marina 2,Mar", "Mar 1,Mar 2,Mar"],
  ["Aunt Jo,Aunt Jo Senior,Gran Jo", "Aunt Jo,Senior,Gran Jo", "Aun,Sen,Gra"],
  [
    "Player 12,Player 13,Big Jack,Big Al",
    "Player 12,Player 13,Big Jack,Al",
    "Pla 12,Pla 13,Big,Al",
  ],
]) {
  test(`short names tell apart ${names}`, () => {
    const table = seating(names.split(","));
    const each = (form) => table.players.map((_, seat) => form(table, seat)).join();
    assert.equal(each(shortName), short);
    const cut = ({ head, tail }) => head.slice(0, 3) + tail;
    assert.equal(
      each((...seat) => cut(nameParts(...seat))),
      narrowest,
    );
  });
}

test("a name that reads like a label is told apart from it", () => {
  const table = seating(["you", "Queen", "Stock", "Comp 2", "Seat 6", null, "Queenie"]);
  assert.deepEqual(
    table.players.map((_, seat) => playerName(table, seat)),
    ["“you”", "“Queen”", "“Stock”", "“Comp 2”", "“Seat 6”", "Seat 6", "Queenie"],
  );
});

test("a seed may be typed in the digits of any script", () => {
  for (const typed of ["73", "۷۳", "٧٣", "७३", "๗๓", "７３", "𝟟𝟛", " 0 7 3 ", "\u200f۷3\u200e"]) {
    assert.equal(parseSeed(typed), 73, typed);
  }
  assert.equal(parseSeed("1000000000000000"), 10 ** 15);
  assert.equal(parseSeed(" "), undefined);
  for (const typed of ["7.3", "-3", "1e3", "7²", "1000000000000001", "9".repeat(400)]) {
    assert.equal(parseSeed(typed), NaN, typed);
  }
});

test("a replay's link is read as it may arrive", () => {
  const read = (path) => readReplayLink(new URL(path, "http://localhost"));
  for (const end of [
    "#n=40&seat=1",
    "#n=40&seat=1.",
    "%23n=40&seat=1",
    "%23n%3D40%26seat%3D1).",
    "/#n=40&seat=1/",
  ]) {
    assert.deepEqual(read(`/games/r/ab12${end}`), { table: "ab12", moment: { n: 40, seat: 1 } });
  }
  assert.deepEqual(read("/r/ab12."), { table: "ab12", moment: {} });
});

test("in quick play a run takes no longer than the server allows, and is not hurried", () => {
  const card = [played(1, "KH"), claimed(1, "king", 1), claimed(1, "matrimony", 2), stopped("top")];
  const run = Array(15)
    .fill(card)
    .flat()
    .map((event) => ({ ...event, at: 5 }));
  const time = run.reduce(
    (total, event, index) => total + quickPauseBetween(run[index - 1], event, 700),
    0,
  );
  assert.ok(time > 15 * 500 && time <= 15 * 700, String(time));
  assert.equal(catchUpFactor(run, true), 1);
  const missedWhileAway = run.map((event, at) => ({ ...event, at }));
  assert.equal(catchUpFactor(missedWhileAway, true), 0);
});

/** A room restored after hand 4, in which Ann takes over from a computer after hand 5. */
function restoredLog() {
  const hand = (number, scores) => [
    { type: "dressed", hand: number, dealer: 0, paid: [0, 0, 0], pots: { pope: 12 } },
    { type: "dealt", hand: number, turn_up: "2C", counts: [1, 1, 1] },
    played(2, "AC"),
    { type: "hand_ended", hand: number, out: 2, paid: [1, 1, 0], scores },
  ];
  return [
    { ...OPENED, start: { hand: 4, dealer: 2, scores: [80, 90, 118], pots: { pope: 12 } } },
    { type: "seated", seat: 2, name: "Computer 3", computer: "easy" },
    ...hand(5, [79, 89, 120]),
    { type: "player_changed", seat: 2, name: "Ann", computer: null },
    ...hand(6, [78, 88, 122]),
  ].map((event, index) => ({ ...event, n: index + 1 }));
}

test("a restored room carries on from its last finished hand", () => {
  const timeline = new Timeline(restoredLog(), LOBBY);
  assert.deepEqual([timeline.position.hand, timeline.position.scores], [5, [80, 90, 118]]);
  assert.equal(timeline.position.handIsOver, false);
  assert.equal(timeline.finalPosition.handIsOver, true);
  timeline.seekMoment({ hand: 6 });
  assert.equal(timeline.position.hand, 6);
});

test("each hand keeps the names of those who played it", () => {
  const position = new Position(restoredLog()[0], LOBBY, 2);
  for (const event of restoredLog()) position.apply(event);
  assert.deepEqual(position.settlements.map(headline), ["Computer 3 goes out", "You go out"]);
  assert.equal(playerName(bestHand(position).seating, 2), "Computer 3");
  const { finalPosition } = new Timeline(restoredLog(), LOBBY);
  assert.deepEqual(
    [5, 6].map((hand) => handOption(finalPosition, hand)),
    ["Hand 5: Comp 3 +2, the best", "Hand 6: Ann +2"],
  );
  assert.equal(holdersOfSeat(finalPosition, 2), "Computer 3, then Ann");
});
