// The page's own check of the shuffle must pass every deal of Python's, and fail any other.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { checkLog, fingerprintOf, judge } from "#model/fairness.js";
import { dealCheck, matchCheck, verifyCommand } from "#model/proof-commands.js";
import { sha256 } from "#model/sha256.js";
import { alarm } from "#model/wording/fairness.js";

const output = execFileSync(".venv/bin/python", ["-m", "tests.pages.python_deals"], {
  maxBuffer: 2 ** 26,
});
const logs = JSON.parse(output);
const ROOM = logs["pope-joan 4"];
const KEPT = { commitment: ROOM[0].commitment, nonce: "nonce1" };

const asSeen = (log, seat) =>
  log.map(({ hands, spare, ...event }) => ({ ...event, cards: hands?.[seat] }));
const checked = (events, seat = null) =>
  checkLog(events.map((event) => JSON.stringify(event)).join("\r\n"), seat);

/** What seat 1 sees of the room, with a change to the second event of one type. */
function changed(type, change, log = ROOM) {
  const events = structuredClone(asSeen(log, 1));
  change(events.filter((event) => event.type === type)[1]);
  return checked(events, 1);
}

const run = (command) => execFileSync("sh", ["-c", command], { encoding: "utf8" });

test("SHA-256 agrees with Node's at every length of padding", () => {
  for (let length = 0; length < 700; length += 1) {
    const text = "0123456789abcdef:".repeat(50).slice(0, length);
    assert.equal(sha256(text), createHash("sha256").update(text).digest("hex"));
  }
});

test("every game and size of table passes, as an auditor, a watcher and a seat see it", () => {
  for (const [name, log] of Object.entries(logs)) {
    const hands = log.filter(({ type }) => type === "hand_ended").length;
    for (const check of [checked(log), checked(asSeen(log)), checked(asSeen(log, 2), 2)]) {
      assert.deepEqual([check.mismatch, check.hands.size], [undefined, hands], name);
    }
  }
});

test("each way to deal crookedly is caught, and named", () => {
  const seating = {
    seat: 1,
    opened: ROOM[0],
    players: ["N", "E", "S", "W"].map((name) => ({ name })),
  };
  for (const [type, change, words] of [
    ["dealt", (event) => event.cards.splice(0, 1, "8D"), /hand 2, you were dealt 8♦ in place of/],
    ["dealt", (event) => event.cards.pop(), /you were dealt nothing in place of/],
    ["dealt", (event) => event.cards.push(event.cards[0]), /in place of nothing/],
    ["dealt", (event) => Object.assign(event, { stock: ["8D"] }), /nobody was dealt 8♦/],
    ["dealt", (event) => Object.assign(event, { turn_up: "8D" }), /turn-up should have been/],
    ["played", (event) => Object.assign(event, { seat: 3, card: "8D" }), /hand 1, W played 8♦/],
    ["dressed", (event) => Object.assign(event, { dealer: event.dealer ^ 1 }), /wrong dealer/],
    ["dressed", (event) => Object.assign(event, { hand: 3 }), /secret of hand 3/],
    ["hand_ended", (event) => Object.assign(event, { secret: "0".repeat(64) }), /secret of hand 2/],
    ["hand_ended", (event) => Object.assign(event, { secret: undefined }), /secret of hand 2/],
    ["seated", (event) => Object.assign(event, { computer: "standard" }), /nonce/],
  ]) {
    assert.match(alarm(seating, judge(changed(type, change), KEPT).mismatch), words);
  }
  const computer = changed("dealt", (event) => event.cards.pop(), logs["newmarket computer"]);
  assert.equal(computer.mismatch.kind, "cards");
});

test("the verdict says whether the viewer's own nonce is in the shuffle", () => {
  const events = asSeen(ROOM, 1);
  const takenOver = [...events, { type: "reseated", seat: 1 }];
  const other = { ...KEPT, nonce: "second" };
  for (const [seen, kept, basis, kind] of [
    [events, KEPT, "own"],
    [takenOver, KEPT, "own"],
    [takenOver, other, "takenOver"],
    [events, other, "own", "sitting"],
    [takenOver, { ...other, commitment: "0".repeat(64) }, "own", "sitting"],
    [events, {}, "elsewhere"],
    [events, { fingerprint: fingerprintOf(KEPT) }, "own"],
    [events, { fingerprint: fingerprintOf(other) }, "own", "sitting"],
    [events, null, "watching"],
    [events, { ...KEPT, inputs: checked(events).inputs }, "own"],
    [events, { ...KEPT, inputs: "another's nonce was different" }, "own", "nonces"],
    [events, { ...KEPT, failedHand: 1 }, "own", "earlier"],
    [logs["pope-joan computer"], {}, "seed"],
  ]) {
    const judgement = judge(checked(seen, 1), kept);
    assert.deepEqual([judgement.basis, judgement.mismatch?.kind], [basis, kind]);
  }
});

test("the check to copy runs as it stands, and fails for a crooked deal", () => {
  for (const [check, verdicts] of [
    [checked(asSeen(ROOM, 1), 1), "OK OK OK"],
    [checked(asSeen(logs["pope-joan-hoyle restored"])), "OK OK OK"],
    [checked(logs["newmarket computer"]), "OK"],
    [changed("dealt", (event) => event.cards.splice(0, 1, "8D")), "OK MISMATCH OK"],
    [changed("dealt", (event) => Object.assign(event, { turn_up: "8D" })), "OK OK MISMATCH"],
  ]) {
    const printed = run(dealCheck(check, [...check.hands.values()].at(-1)));
    assert.equal(printed.match(/\w+$/gm).join(" "), verdicts);
  }
  const check = checked(ROOM);
  assert.match(run(dealCheck(check, check.hands.get(1), "0".repeat(64))), /^Commitment.*MISMATCH/);
});

test("the check of a whole match passes each of Python's, and fails a changed one", (t) => {
  const folder = mkdtempSync(`${tmpdir()}/popejoan-`);
  t.after(() => rmSync(folder, { recursive: true }));
  const file = `${folder}/it's a log.jsonl`;
  const verdicts = (log, saved = log, commitment = undefined) => {
    writeFileSync(file, `\ufeff${saved.map((event) => JSON.stringify(event)).join("\r\n")}`);
    return run(matchCheck(checked(log), { file }, commitment)).match(/\w+$/gm);
  };
  for (const [name, log] of Object.entries(logs).filter(([name]) => !/ [4-7]$/.test(name))) {
    const hands = log.filter(({ type }) => type === "dealt");
    assert.deepEqual(
      verdicts(log),
      hands.map(() => "OK"),
      name,
    );
  }
  for (const [type, change] of [
    ["dealt", (event) => event.hands.reverse()],
    ["dealt", (event) => Object.assign(event, { turn_up: "8D" })],
    ["played", (event) => Object.assign(event, { seat: (event.seat + 1) % 4 })],
    ["hand_ended", (event) => Object.assign(event, { secret: "0".repeat(64) })],
  ]) {
    const forged = structuredClone(ROOM);
    change(forged.findLast((event) => event.type === type));
    assert.deepEqual(verdicts(ROOM, forged), ["OK", "MISMATCH"], type);
  }
  assert.deepEqual(verdicts(ROOM, ROOM, "0".repeat(64)), ["MISMATCH", "MISMATCH"]);
});

test("nothing in a log or a file's name can become a command", () => {
  const hostile = "'; echo $(id) \"";
  for (const [type, field] of [
    ["seated", "nonce"],
    ["hand_ended", "secret"],
    ["dealt", "turn_up"],
    ["dressed", "dealer"],
  ]) {
    const check = changed(type, (event) => Object.assign(event, { [field]: hostile }));
    assert.equal(dealCheck(check, check.hands.get(2)), null);
  }
  for (const fields of [
    { commitment: hostile },
    { start: { hand: 1, dealer: hostile } },
    { kind: "computer", seed: hostile },
  ]) {
    assert.equal(matchCheck(checked([{ ...ROOM[0], ...fields }]), { file: "log" }), null);
  }
  const command = verifyCommand(`-${hostile}`, { nonce: hostile });
  assert.equal(
    run(command.replace("popejoan verify", "printf '%s|'")),
    `./-${hostile}|--nonce|${hostile}|`,
  );
});
