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

/**
 * A Python command that works out one seat's cards and the turn-up, and compares them with
 * those that were seen.
 * @param {ShuffleCheck} check
 * @param {CheckedHand} checked
 * @param {string | undefined} commitment  The commitment that the browser kept, if it kept one.
 * @returns {string | null}  Null if a value is not what it should be.
 */
export function dealCheck(
  { opened, layout, nonces, seat },
  checked,
  commitment = opened.commitment,
) {
  const { hand, dealer, secret = "", turnUp } = checked;
  const isRoom = opened.kind === "room";
  // Someone who held no cards has seen the whole hand of the seat that went out.
  const whose = seat !== null && checked.hands[seat] ? seat : checked.out;
  const played = checked.plays.filter((play) => play.seat === whose).map(({ card }) => card);
  const cards = [...(checked.hands[whose] ?? played)].sort();
  const isSafe =
    [hand, dealer, whose, opened.seats].every(Number.isInteger) &&
    [...cards, turnUp ?? "AC"].every((card) => CARD.test(card)) &&
    (isRoom
      ? [secret, commitment].every((each) => DIGEST.test(`${each}`)) &&
        nonces.every((each) => NONCE.test(each))
      : /^\d+$/.test(checked.key));
  if (!layout || !isSafe) return null;

  const { piles, dealt, turned } = layout;
  const pile = pileOf(whose, dealer, opened.seats);
  const lacksEight = !layout.pack.includes("8D");
  const owner = whose === seat ? "Your cards" : `The cards of seat ${whose + 1}`;
  const lines = [
    'python3 -c "',
    "from hashlib import sha256",
    "def sha(text): return sha256(text.encode()).hexdigest()",
    "def check(what, due, seen): print(what, due, 'OK' if due == seen else 'MISMATCH')",
    isRoom && [
      `link = secret = '${secret}'`,
      `for _ in range(${hand}): link = sha(link)`,
      `check('Commitment:', link, '${commitment}')`,
    ],
    isRoom ? `key = secret + ':${nonces.join(":")}'` : `key = '${checked.key}'`,
    "pack = [rank + suit for rank in 'A23456789TJQK' for suit in 'CDHS']",
    lacksEight && "pack.remove('8D')",
    "pack.sort(key=lambda card: sha(key + ':' + card))",
    cards.length > 0 &&
      `check('${owner}:', ' '.join(sorted(pack[${pile}:${dealt}:${piles}])), '${cards.join(" ")}')`,
    turned !== null && `check('Turn-up:', pack[${turned}], '${turnUp}')`,
    '"',
  ];
  return lines.flat().filter(Boolean).join("\n");
}

/**
 * @param {string} log  A link, or the name of a file.
 * @param {{key?: string | null, commitment?: string, nonce?: string}} values
 */
export function verifyCommand(log, values) {
  const path = log.startsWith("-") ? `./${log}` : log;
  const flags = Object.entries(values).flatMap(([flag, value]) =>
    value ? [`--${flag}`, quoted(value)] : [],
  );
  return ["popejoan verify", quoted(path), ...flags].join(" ");
}

/** It makes a virtual environment, since many systems refuse any other `pip install`. @param {string} source */
export function installCommand(source) {
  return `python3 -m venv popejoan-env && . popejoan-env/bin/activate && pip install ${quoted(source)}`;
}
