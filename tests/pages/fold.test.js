// The pages' fold must agree with Python's after every event of every saved log.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Position } from "#model/position.js";
import { netGain } from "#model/scores.js";
import { Timeline } from "#model/timeline.js";

const output = execFileSync(".venv/bin/python", ["-m", "tests.pages.python_fold"], {
  maxBuffer: 2 ** 26,
});
const { lobby, logs } = JSON.parse(output);

const sorted = (cards) => cards && [...cards].sort();

/** `canSee(seat)` says whose cards the position should hold. It must hold no others. */
function assertAgrees(position, { n, state: { cards, turn, ...state } }, canSee) {
  const pots = Object.keys(position.game.pots).map((pot) => [pot, position.pots[pot] ?? 0]);
  const actual = {
    players: position.players.map((player) => player?.name ?? null),
    scores: position.scores,
    pots: Object.fromEntries(pots),
    hand: position.hand,
    dealer: position.dressed?.dealer ?? 0,
    winners: position.winners,
  };
  // Between hands Python drops the cards, and the page goes on showing them.
  if (cards) {
    Object.assign(actual, {
      turnUp: position.turnUp,
      counts: position.counts,
      held: position.hands.map(sorted),
    });
    Object.assign(state, {
      turnUp: cards.turnUp,
      counts: cards.held.map((held) => held.length),
      held: cards.held.map((held, seat) => (canSee(seat) ? sorted(held) : undefined)),
    });
  }
  assert.deepEqual({ n, ...actual }, { n, ...state });
}

test("there is a saved log of every game, and of a computer table", () => {
  const openings = Object.values(logs).map(([first]) => first.forWatcher);
  assert.deepEqual(new Set(openings.map(({ game }) => game)), new Set(Object.keys(lobby.games)));
  assert.ok(openings.some(({ kind }) => kind === "computer"));
});

for (const [name, steps] of Object.entries(logs)) {
  const events = readFileSync(`tests/fixtures/${name}`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const viewers = [null, ...steps[0].forSeats.keys()];
  /** Python's last step at or before an event. Chat and the like change nothing in it. */
  const stepAt = ({ n }) => steps.findLast((step) => step.n <= n);

  test(`${name}: the whole log, with every card`, () => {
    const position = new Position(events[0], lobby, null);
    for (const event of events) {
      position.apply(event);
      const step = stepAt(event);
      assertAgrees(position, step, () => true);
      if (step.state.cards)
        assert.deepEqual(sorted(position.spare), sorted(step.state.cards.spare));
    }
  });

  test(`${name}: as a watcher and each seat are sent it`, () => {
    for (const viewer of viewers) {
      const position = new Position(events[0], lobby, viewer);
      for (const step of steps) {
        position.apply(viewer === null ? step.forWatcher : step.forSeats[viewer]);
        assertAgrees(position, step, (seat) => seat === viewer);
      }
    }
  });

  test(`${name}: the card that a run needs is the one that Python allows`, () => {
    const position = new Position(events[0], lobby, null);
    for (const event of events) {
      if (event.type === "played") {
        const { playable } = stepAt({ n: event.n - 1 }).state.turn;
        assert.equal(position.isLead, !playable.includes(position.wanted) || !position.run.length);
        if (!position.isLead) assert.deepEqual(playable, [position.wanted]);
      }
      position.apply(event);
    }
  });

  test(`${name}: each settlement adds up to the change in the scores`, () => {
    const { settlements, seats } = new Timeline(events, lobby).finalPosition;
    const ends = steps.filter((step) => step.forWatcher.type === "hand_ended");
    const scores = [steps[0], ...ends].map(({ state }) => state.scores);
    assert.deepEqual(
      settlements.map((settlement) => seats.map((seat) => netGain(settlement, seat))),
      ends.map((_, hand) => seats.map((seat) => scores[hand + 1][seat] - scores[hand][seat])),
    );
  });

  test(`${name}: the timeline, stepped backwards, changing view at each step`, () => {
    const timeline = new Timeline(events, lobby);
    for (let index = timeline.last; index >= timeline.first; index--) {
      const viewer = viewers[index % viewers.length];
      timeline.seat = viewer;
      timeline.seek(index);
      const step = stepAt(events[index]);
      assertAgrees(timeline.position, step, (seat) => viewer === null || seat === viewer);
      if (timeline.toPlay !== undefined) assert.equal(timeline.toPlay, step.state.turn.seat);
    }
  });
}
