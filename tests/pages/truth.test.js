// No sentence may contradict the figures or the events beside it, in any game at any size of table.
// `MATCHES="5 10"` tries five matches of ten hands for each, in place of one of four.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { HandHistory } from "#model/history.js";
import { newsOf } from "#model/news.js";
import { Position } from "#model/position.js";
import { honours } from "#model/review/honours.js";
import { Review } from "#model/review/review.js";
import { cardName, cardSymbol, potName } from "#model/wording/format.js";
import { lessonFromNews, lessonFromTurn } from "#model/wording/lessons.js";
import { describeNews } from "#model/wording/news.js";
import { advice } from "#model/wording/reasons.js";
import * as wording from "#model/wording/review.js";

const command = ["-m", "tests.pages.python_reviews", ...(process.env.MATCHES?.split(" ") ?? [])];
const output = execFileSync(".venv/bin/python", command, { maxBuffer: 2 ** 29 });
const { lobby, matches } = JSON.parse(output);

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const figuresIn = (text) => text.match(/\d+(\.\d+)?(?![\d♣♦♥♠])/g)?.map(Number) ?? [];
const tenths = (figure) => Number(figure.toFixed(1));

/** How often each claim was met, so that none passes by never being made. */
const met = new Map();

/** If the text makes the claim, it must hold. */
function claim(text, pattern, holds) {
  const found = text.replaceAll("\u00a0", " ").match(pattern);
  met.set(pattern.source, (met.get(pattern.source) ?? 0) + Boolean(found));
  if (found) assert.ok(holds(...found.slice(1)), `Untrue: ${text}`);
}

after(() =>
  assert.deepEqual(
    [...met].filter(([, count]) => !count),
    [],
  ),
);

function reviewOf(log, report) {
  const line = { ...report, status: "done", events: log, wanted: report.hands };
  return new Review({ ...line, first_hand: 1, last_hand: log.at(-2).hand }, lobby, null);
}

function checkThePlay({ log }) {
  const [position, history] = [new Position(log[0], lobby, null), new HandHistory()];
  for (const [index, event] of log.entries()) {
    position.apply(event);
    const line = history.add(position, event) ?? "";
    const news = newsOf(position, event);
    const lesson = (news && lessonFromNews(position, news)?.text) ?? "";
    const text = `${line} ${news ? describeNews(position, news) : ""} ${lesson}`;
    const rest = log.slice(index + 1);
    const claims = rest.slice(
      0,
      rest.findIndex(({ type }) => type !== "claimed"),
    );
    const isTaken = (name) => claims.some(({ pot }) => potName(pot) === name);
    const isHeld = (card) => position.hands.flat().map(cardSymbol).includes(card);

    claim(text, /cannot take (\w+)/, (pot) => !isTaken(pot) && !position.pots[pot.toLowerCase()]);
    claim(text, /(\w+) needs .* from one player/, (pot) => !isTaken(pot));
    claim(
      text,
      /Seat (\d) .*takes .*\(\+(\d+)\)/,
      (seat, won) => +seat === event.seat && +won === event.counters,
    );
    claim(text, /nobody was dealt the (\S+)\./, (card) =>
      position.spare.map(cardSymbol).includes(card),
    );
    claim(text, /the (\S+) went earlier/, (card) =>
      position.plays.some((play) => cardSymbol(play.card) === card),
    );
    claim(text, /Nobody can go on/, () => !position.wanted || !isHeld(cardSymbol(position.wanted)));
    claim(text, /wins the hand, and (\d+)/, (won) => +won === sum(event.paid));
    claim(text, /a counter for each card left(, but the Pope)?/, (exception) =>
      position.hands.every(
        (held, seat) => event.paid[seat] === (exception && held.includes("9D") ? 0 : held.length),
      ),
    );
    if (event.type === "played") {
      assert.ok(line.includes(cardName(event.card)));
      assert.ok(!claims.length || !/nothing/.test(text), text);
    }

    // The top line of the news must tell of all that the last card has won.
    const since = log.slice(
      log.findLastIndex(({ n, type }) => n <= event.n && /played|dealt|dressed/.test(type)),
      index + 1,
    );
    const won = since[0]?.type === "played" ? since.filter(({ type }) => type === "claimed") : [];
    const top = won.length ? describeNews(position, history.news.at(-1)) : "";
    for (const { pot } of won) assert.ok(top.includes(potName(pot)), top);
    claim(top, /and .*\(\+(\d+)\)/, (total) => +total === sum(won.map(({ counters }) => counters)));
  }
}

function checkTheHints({ log, outcomes, reports: [report] }) {
  const review = reviewOf(log, report);
  for (const lead of report.leads) {
    const { position } = review.before(lead);
    const [held, playable] = [position.hands[lead.seat], Object.keys(outcomes[lead.n])];
    const lesson = lessonFromTurn(position, playable).text;
    claim(lesson, /any card/, () => playable.length === held.length);
    claim(lesson, /lowest card/, () => !position.opened.game.includes("hoyle"));

    for (const [card, real] of Object.entries(outcomes[lead.n])) {
      const text = advice(position, { card, reason: null });
      const cards = real.cards.map(cardSymbol);
      const pots = Object.entries(real.pots).map(([pot, won]) => `${potName(pot)} (+${won})`);
      assert.match(text, /\. It \w+/);
      claim(text, /(?<!would )takes (.*\))/, (all) =>
        all.split(/, | and /).every((each) => pots.includes(each)),
      );
      claim(text, /your cards up to the (\w+.)/, (last) => cards.includes(last));
      claim(text, /keeps the lead/, () => real.keepsLead);
      claim(text, /goes out/, () => real.goesOut);
      claim(text, /cannot run on/, () => cards.length === 1);
      claim(text, /may run on to your (\w+.)/, (later) => held.map(cardSymbol).includes(later));
      claim(
        text,
        /your (\w+.), which would take (.*)\./,
        (later, pot) => cards.includes(later) === pots.includes(pot),
      );
      // A pot that is won before any other card is played must be named.
      if (cards.length === 1) {
        for (const pot in real.pots) assert.ok(text.includes(potName(pot)), text);
      }
    }
  }
}

function checkTheLeads({ log, reports: [report] }) {
  const review = reviewOf(log, report);
  for (const lead of report.leads) {
    const { position } = review.before(lead);
    const listed = figuresIn(wording.mistake(review.seating, lead)).at(-1);
    if (lead.mistake) assert.deepEqual(figuresIn(wording.judgement(lead, lead.card)), [listed]);
    for (const { card, mistake } of lead.options) {
      const text = `${wording.judgement(lead, card)} ${wording.answer(position, lead, card)}`;
      assert.ok(wording.answer(position, lead, card).includes(cardSymbol(card)), text);
      claim(text, /gives away about ([\d.]+)/, (cost) => mistake && cost > 0);
      claim(text, /too close to the best/, () => !mistake);
      claim(
        text,
        /against \S+ for the (\w+.)/,
        (other) => card === lead.best || other === cardSymbol(card),
      );
      claim(text, /(\d+)% of the time.* against (\d+)%/, (best, other) => +best > +other);
    }
  }
}

function checkTheReport(log, report) {
  const review = reviewOf(log, report);
  const { seats, hands } = report;
  const of = (type) => log.filter((event) => event.type === type && hands.includes(event.hand));
  const paid = seats.map(({ seat }) => sum(of("dressed").map((event) => event.paid[seat])));
  const most = (figure) => Math.max(...seats.map((each) => each[figure]));
  const rate = ({ gave_away, leads }) => gave_away / leads;
  const playedBest = (own) =>
    own.found_best > 0 &&
    own.choices === most("choices") &&
    seats.every((other) => other === own || !other.leads || rate(other) > rate(own));

  const story = wording.verdict(review);
  claim(
    story,
    /^(.*) came out on top/,
    (names) =>
      figuresIn(names).join() ===
      seats
        .filter(({ result }) => result === most("result"))
        .map(({ seat }) => seat)
        .join(),
  );
  claim(story, /(\d) came out .* best of the luck/, (seat) => seats[seat].luck === most("luck"));
  claim(story, /Seat (\d)(?: came out[^,]*, and)? played best/, (seat) => playedBest(seats[seat]));
  claim(story, /too few leads/, () => most("leads") < 5);

  const { scores } = of("hand_ended").at(-1);
  for (const [seat, score] of scores.entries()) {
    assert.ok(
      wording.scores(review).includes(`Seat ${seat}\u00a0(${`${score}`.replace("-", "−")})`),
    );
  }
  claim(wording.scores(review), /^Final/, () => hands.includes(log.at(-2).hand));

  // What each seat paid over an even share, and its share of what was left, make up its Dealing.
  const addsUp = (share) =>
    seats.every(
      ({ seat, dealing }) =>
        Math.abs(sum(paid) / seats.length - paid[seat] + share - dealing) < 0.56,
    );
  const note = wording.onTheBoard(review);
  const total = sum(seats.map(({ result }) => result));
  claim(note, /left (\d+) .* loss, of ([\d.]+)/, (all, each) => -all === total && addsUp(-each));
  claim(note, /won (\d+) .* gain, of ([\d.]+)/, (all, each) => +all === total && addsUp(+each));
  assert.equal(Boolean(note), total !== 0);

  for (const honour of honours(review)) {
    const text = wording.citation(honour);
    for (const own of honour.seats) {
      claim(
        text,
        /^Paid (\d+) .* share was ([\d.]+)\./,
        (bill, share) =>
          +bill === paid[own.seat] && +share === tenths(sum(paid) / seats.length) && +bill > +share,
      );
      claim(text, /Good leads gained (\d+)/, (gain) => +gain === own.choices && playedBest(own));
      claim(text, /brought (\d+)/, (luck) => +luck === own.luck && own.luck === most("luck"));
      claim(text, /theirs, cost (\d+)/, (luck) => -luck === own.luck);
      claim(
        text,
        /gave away ([\d.]+)/,
        (cost) =>
          +cost ===
          tenths(
            Math.max(...report.leads.filter((each) => each.mistake).map((each) => each.gave_away)),
          ),
      );
    }
  }
  for (const own of seats) {
    const leads = report.leads.filter(({ seat }) => seat === own.seat);
    claim(
      wording.record(own),
      /Made (\w+) mistakes? in (\d+)/,
      (mistakes, all) =>
        (+mistakes || 0) === leads.filter(({ mistake }) => mistake).length && +all === leads.length,
    );
  }
}

for (const [name, match] of Object.entries(matches)) {
  test(`${name}: the history, the news and the lessons`, () => checkThePlay(match));
  test(`${name}: what a hint says that a lead does`, () => checkTheHints(match));
  test(`${name}: each lead that is tried again`, () => checkTheLeads(match));
  test(`${name}: the review of the match, and of each hand`, () => {
    for (const report of match.reports) checkTheReport(match.log, report);
  });
}
