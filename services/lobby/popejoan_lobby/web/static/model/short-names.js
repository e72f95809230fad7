// Names that still tell players apart where only a few letters fit.

import { t } from "./wording/catalogue.js";
import { isLabel, playerName } from "./wording/common.js";

/**
 * @typedef {object} NameParts
 * @property {string} shared  First words that another name has too, and that may be left out.
 * @property {string} head  The part that may be cut short.
 * @property {string} tail  The part that is always shown.
 */

/** How many letters of a name can be counted on to show. */
const LETTERS_SHOWN = 3;

/** A letter's accents stay with it. @param {string} text */
const letters = (text) => text.match(/\P{M}\p{M}*/gu) ?? [];
/** @param {string} name */
const beginning = (name) => letters(name.toLowerCase()).slice(0, LETTERS_SHOWN).join("");
/** @param {string} name */
const ending = (name) => letters(name).slice(-2).join("");

/** @param {Seating} seating @param {number} seat @returns {NameParts} */
export function nameParts(seating, seat) {
  const names = seating.players.map((_, each) => playerName(seating, each));
  const [, stem, digits] = names[seat].match(/^(.+?)(\s?\d{1,2})$/) ?? [];
  if (digits && names.filter((name) => name.endsWith(digits)).length === 1)
    return { shared: "", head: stem, tail: digits };

  const rests = names.map((_, each) => withoutSharedWords(names, each));
  const rest = rests[seat];
  const shared = names[seat].slice(0, -rest.length);
  const alike = rests.filter(
    (other, each) => each !== seat && beginning(other) === beginning(rest),
  );
  if (!alike.length || (letters(rest).length <= LETTERS_SHOWN && !alike.includes(rest)))
    return { shared, head: rest, tail: "" };
  const tail = ending(rest);
  return alike.some((other) => ending(other) === tail)
    ? { shared, head: rest, tail: ` ${seat + 1}` }
    : { shared, head: rest.slice(0, -tail.length), tail };
}

/** "Bob" for Uncle Bob, if Uncle Bill plays too. @param {Seating} seating @param {number} seat */
export function shortName(seating, seat) {
  const { head, tail } = shortNameParts(seating, seat);
  return head + tail;
}

/** @param {Seating} seating @param {number} seat @returns {NameParts} */
export function shortNameParts(seating, seat) {
  if (seat === seating.seat) return { shared: "", head: t("name-you"), tail: "" };
  if (seating.players[seat]?.computer)
    return { shared: "", head: t("name-computer-short"), tail: ` ${seat + 1}` };
  return { ...nameParts(seating, seat), shared: "" };
}

/** @param {string[]} names @param {number} seat */
function withoutSharedWords(names, seat) {
  const words = names[seat].split(" ");
  const others = names
    .filter((_, each) => each !== seat)
    .map((name) => name.toLowerCase().split(" "));
  const firstOwn = words.findIndex((word, index) =>
    others.every((other) => other[index] !== word.toLowerCase()),
  );
  const rest = words.slice(Math.max(0, firstOwn)).join(" ");
  return isLabel(rest) ? names[seat] : rest;
}
