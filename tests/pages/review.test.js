import assert from "node:assert/strict";
import { test } from "node:test";
import { readReviewLink, reviewFragment } from "#model/links.js";
import { layOut, overlap } from "#model/review/chart-layout.js";
import { honours } from "#model/review/honours.js";
import { explain } from "#model/wording/reasons.js";
import { judgement, record, verdict } from "#model/wording/review.js";

import { NAMES } from "./tables.js";

/** Each seat is its dealing, luck and choices, over ten leads in two hands. */
function reviewOf(parts, { kind = "room", leads = [], each = {} } = {}) {
  const seats = parts.map(([dealing, luck, choices], seat) => {
    const record = { hands: 2, leads: 10, found_best: 5, gave_away: 10 - choices, ...each[seat] };
    return { seat, dealing, luck, choices, result: dealing + luck + choices, ...record };
  });
  const players = NAMES.map((name) => ({ name }));
  const seating = { opened: { kind }, players, seat: kind === "room" ? null : 0 };
  const [gains, dressing] = [seats.map(({ result }) => result), seats.map((s) => 10 - s.dealing)];
  return { status: "done", hands: [1, 2], seats, leads, seating, gains, dressing };
}

function leadOf(seat, card, options) {
  const all = options.map(([each, worth, mistake]) => ({ card: each, worth, mistake }));
  const { worth, mistake } = all.find((option) => option.card === card);
  return { seat, card, best: all[0].card, gave_away: all[0].worth - worth, mistake, options: all };
}

const OPTIONS = [
  ["AC", 5, false],
  ["2D", 4.9, false],
  ["3H", 2, true],
  ["4S", 1, true],
];

const story = (parts, options) =>
  verdict(
    reviewOf(
      parts.map((each) => [0, ...each]),
      options,
    ),
  );

// biome-ignore format: Each line is a table's luck and choices, and its story.
for (const [parts, expected, options] of [
  [[[9, 2], [0, 0], [-9, -2]], "North came out on top with the best of the luck, and played best too."],
  [[[1, 9], [2, -4], [-3, -5]], "North came out on top, and played best too."],
  [[[9, -2], [0, 1], [-9, 1]], "North came out on top. Nobody clearly played best."],
  [[[1, 1], [3, -1], [-4, 0]], "North and East came out on top, and North played best."],
  [[[-9, 2], [9, -2], [0, 0]], "East came out on top with the best of the luck, but you played best.", { kind: "computer" }],
  // North has too few leads, never found the best, gave away more than a rival, or came late.
  [[[1, 9], [2, -4], [-3, -5]], "North came out on top. Nobody clearly played best.", { each: [{ leads: 4 }] }],
  [[[1, 9], [2, -4], [-3, -5]], "North came out on top. Nobody clearly played best.", { each: [{ found_best: 0 }] }],
  [[[1, 3], [2, 1], [-3, -4]], "North came out on top. Nobody clearly played best.", { each: [{}, { leads: 1, gave_away: 0 }] }],
  [[[1, 9], [2, -4], [-3, -5]], "North played best.", { each: [{ hands: 1 }] }],
]) {
  test(`the story: ${expected}`, () => assert.equal(story(parts, options), expected));
}

test("an honour is given only where it is earned, and not to most of the table", () => {
  const given = (review) => honours(review).map(({ kind, seats }) => [kind, seats[0].seat]);
  const level = [
    [-5, 0, 0],
    [-5, 0, 0],
    [10, 0, 0],
  ];
  assert.deepEqual(
    given(reviewOf(level, { leads: [leadOf(0, "AC", OPTIONS), leadOf(1, "2D", OPTIONS)] })),
    [],
  );
  const leads = [
    leadOf(0, "3H", OPTIONS),
    leadOf(1, "4S", OPTIONS),
    leadOf(2, "AC", OPTIONS.toSpliced(1, 1)),
  ];
  assert.deepEqual(
    given(
      reviewOf(
        [
          [-10, 7, 0],
          [5, -9, -1],
          [5, 2, 1],
        ],
        { leads },
      ),
    ),
    [
      ["sharpest", 2],
      ["luckiest", 0],
      ["unluckiest", 1],
      ["best_lead", 2],
      ["worst_lead", 1],
      ["dealer", 0],
    ],
  );
});

test("a lead that is tried again is judged by its own worth, and a close call is called close", () => {
  const judge = (card) => judgement(leadOf(0, "4S", OPTIONS), card);
  assert.equal(judge("AC"), "Well found!");
  assert.match(judge("2D"), /too close/);
  assert.equal(judge("3H"), "Not quite: the 3♥ gives away about 3 counters.");
  assert.match(judge("4S"), /^The same as at the table.* 4 counters/);
  assert.equal(record({ leads: 0, found_best: 0 }), "Never had a choice of leads.");
  assert.match(
    record({ leads: 2, found_best: 1, gave_away: 1.04 }),
    /1 mistake in 2.* 1 counter in/,
  );
});

test("each kind of reason gives its own figures, and one from a later release says nothing", () => {
  const say = (kind, fields) => explain({ kind, card: "AC", than: "TH", ...fields });
  const chances = { chance: 0.57, otherwise: 0.07 };
  assert.equal(say("close"), "The 10♥ is about as good.");
  assert.match(
    say("pot", { pot: "first_out", counters: 3, ...chances }),
    /First out pot \(3 counters\) 57%.* 7% for the 10♥/,
  );
  assert.match(say("keeps_lead", { stop: "KC", ...chances }), /57%.*K♣.* 7% for/);
  assert.match(say("goes_out", chances), /out first 57%.* 7% for/);
  assert.match(say("pays_less", { counters: 1.5, otherwise: 3 }), /pays 1.5 counters.*against 3 /);
  assert.match(say("collects_more", { counters: 4, otherwise: 2.5 }), /collects 4 .*against 2.5/);
  assert.equal(say("bluff"), "");
});

test("on the chart no name covers another, or a dot, however the players are bunched", () => {
  const bunches = [
    () => [0, 0],
    () => [90, 30],
    (seat) => [-seat, seat % 2],
    (seat) => [seat ? 0 : 99, -9],
  ];
  for (const figures of bunches) {
    const { marks } = layOut(
      Array.from({ length: 8 }, (_, seat) => {
        const [luck, choices] = figures(seat);
        return { luck, choices, name: "W".repeat(24) };
      }),
    );
    for (const { label } of marks) {
      assert.ok(label.x - label.width / 2 >= 0 && label.x + label.width / 2 <= 100);
      assert.ok(!marks.some((other) => other.label !== label && overlap(label, other.label)));
      assert.ok(!marks.some(({ dot }) => overlap(label, { ...dot, width: 3, height: 3 })));
    }
  }
  const [{ dot }] = layOut([{ luck: 20, choices: 5, name: "North" }]).marks;
  assert.ok(dot.x > 50 && dot.y < 50, "good and lucky is at the top right");
});

test("a link keeps seat 0, and survives a full stop after it", () => {
  const fragment = reviewFragment({ hand: 3, seat: 0, lead: undefined });
  assert.deepEqual(readReviewLink(`${fragment}.`), { hand: 3, seat: 0 });
  assert.deepEqual(readReviewLink(reviewFragment({ seat: null })), {});
});
