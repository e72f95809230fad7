// Commands that check a table with no page. People paste them into a terminal, and a log can come
// from anyone, so each value is either quoted or held to a pattern.

/** @import { CheckedHand, ShuffleCheck } from "./fairness.js" */

import { DIGEST, NONCE } from "./fairness.js";
import { pileOf } from "./shuffle.js";

const CARD = /^[A2-9TJQK][CDHS]$/;

/** @param {string} word */
function quoted(word) {
  return /^[\w/+][\w./:+=@-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** @param {string} file */
const asPath = (file) => quoted(file.startsWith("-") ? `./${file}` : file);

/**
 * A Python command, or null if a value of the table's is not what it should be. Its lines can use
 * `sha` and `pack`.
 * @param {ShuffleCheck} check
 * @param {string | undefined} commitment
 * @param {(string | false | string[])[]} lines
 */
function python({ opened, layout, nonces }, commitment, lines) {
  const isRoom = opened.kind === "room";
  const isSafe = isRoom
    ? DIGEST.test(`${commitment}`) && nonces.every((each) => NONCE.test(each))
    : Number.isSafeInteger(opened.seed);
  if (!layout || !isSafe || !Number.isInteger(opened.seats)) return null;
  const all = [
    'python3 -c "',
    "from hashlib import sha256",
    "def sha(text): return sha256(text.encode()).hexdigest()",
    "pack = [rank + suit for rank in 'A23456789TJQK' for suit in 'CDHS']",
    !layout.pack.includes("8D") && "pack.remove('8D')",
    ...lines,
    '"',
  ];
  return all.flat().filter(Boolean).join("\n");
}

const SHUFFLE = "pack.sort(key=lambda card: sha(key + ':' + card))";

/**
 * A Python command that works out one seat's cards and the turn-up, and compares them with
 * those that were seen.
 * @param {ShuffleCheck} check
 * @param {CheckedHand} checked
 * @param {string | undefined} commitment  The commitment that the browser kept, if it kept one.
 */
export function dealCheck(check, checked, commitment = check.opened.commitment) {
  const { opened, layout, nonces, seat } = check;
  const { hand, dealer, secret = "", turnUp } = checked;
  const isRoom = opened.kind === "room";
  // Someone who held no cards has seen the whole hand of the seat that went out.
  const whose = seat !== null && checked.hands[seat] ? seat : checked.out;
  const played = checked.plays.filter((play) => play.seat === whose).map(({ card }) => card);
  const cards = [...(checked.hands[whose] ?? played)].sort();
  const isSafe =
    [hand, dealer, whose].every(Number.isInteger) &&
    [...cards, turnUp ?? "AC"].every((card) => CARD.test(card)) &&
    (isRoom ? DIGEST.test(secret) : /^\d+$/.test(checked.key));
  if (!layout || !isSafe) return null;

  const { piles, dealt, turned } = layout;
  const pile = pileOf(whose, dealer, opened.seats);
  const owner = whose === seat ? "Your cards" : `The cards of seat ${whose + 1}`;
  return python(check, commitment, [
    "def check(what, due, seen): print(what, due, 'OK' if due == seen else 'MISMATCH')",
    isRoom && [
      `link = secret = '${secret}'`,
      `for _ in range(${hand}): link = sha(link)`,
      `check('Commitment:', link, '${commitment}')`,
    ],
    isRoom ? `key = secret + ':${nonces.join(":")}'` : `key = '${checked.key}'`,
    SHUFFLE,
    cards.length > 0 &&
      `check('${owner}:', ' '.join(sorted(pack[${pile}:${dealt}:${piles}])), '${cards.join(" ")}')`,
    turned !== null && `check('Turn-up:', pack[${turned}], '${turnUp}')`,
  ]);
}

/**
 * A Python command that works out every deal, and compares each with the log's cards and plays.
 * @param {ShuffleCheck} check
 * @param {{file: string} | {url: string}} log
 * @param {string | undefined} commitment
 */
export function matchCheck(check, log, commitment = check.opened.commitment) {
  const { opened, layout, nonces } = check;
  const { seats, seed, start } = opened;
  const [before, dealer] = [start?.hand ?? 0, start?.dealer ?? 0];
  if (!layout || ![before, dealer].every(Number.isInteger)) return null;
  const isRoom = opened.kind === "room";
  const forEachHand = [
    ...(isRoom
      ? [
          "link = ended['secret']",
          "for _ in range(hand): link = sha(link)",
          `key = ended['secret'] + ':${nonces.join(":")}'`,
          `dealer = (int(sha(key + ':dealer'), 16) if hand == 1 else dealer + 1) % ${seats}`,
        ]
      : [`key = str(${seed} + hand - 1)`, `dealer = int(key) % ${seats}`]),
    SHUFFLE,
    `due = [sorted(pack[(seat - dealer - 1) % ${seats}:${layout.dealt}:${layout.piles}]) for seat in range(${seats})]`,
    "plays = [play for play in of('played') if dealt['n'] < play['n'] < ended['n']]",
    "fits = [due == [sorted(cards) for cards in dealt['hands']]]",
    "fits += [play['card'] in due[play['seat']] for play in plays]",
    ...(layout.turned === null ? [] : [`fits += [pack[${layout.turned}] == dealt['turn_up']]`]),
    ...(isRoom ? [`fits += [link == '${commitment}']`] : []),
    "print('Hand', hand, 'OK' if all(fits) else 'MISMATCH')",
  ];
  const command = python(check, commitment, [
    "import json, sys, urllib.request",
    `lines = ${"file" in log ? "open(sys.argv[1], 'rb')" : "urllib.request.urlopen(sys.argv[1])"}.read().splitlines()`,
    "log = [json.loads(line) for line in lines if line.strip()]",
    "def of(kind): return [event for event in log if event['type'] == kind]",
    isRoom && `dealer = ${dealer}`,
    `for hand, (dealt, ended) in enumerate(zip(of('dealt'), of('hand_ended')), ${before + 1}):`,
    forEachHand.map((line) => `  ${line}`),
  ]);
  return command && `${command} ${asPath("file" in log ? log.file : log.url)}`;
}

/**
 * @param {string} log  A link, or the name of a file.
 * @param {{key?: string | null, commitment?: string, nonce?: string}} values
 */
export function verifyCommand(log, values) {
  const flags = Object.entries(values).flatMap(([flag, value]) =>
    value ? [`--${flag}`, quoted(value)] : [],
  );
  return ["popejoan verify", asPath(log), ...flags].join(" ");
}

/** It makes a virtual environment, since many systems refuse any other `pip install`. @param {string} source */
export function installCommand(source) {
  return `python3 -m venv popejoan-env && . popejoan-env/bin/activate && pip install ${quoted(source)}`;
}
