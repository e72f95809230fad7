// Card names, numbers, plurals and lists, for the other wording modules.

/** @typedef {string | number | {nodeType: number}} Part  Text, or an element that is passed through. */

export const LOCALE = "en-GB";
const PLURAL_RULES = new Intl.PluralRules(LOCALE);

/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
/** @type {Record<string, string>} */
const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
// The text variation selector. Without it, phones draw the suits as emoji, in colours of their own.
const AS_TEXT = "\ufe0e";

/** @param {Card} card */
export function suitName(card) {
  return SUITS[card[1]];
}

/** @param {Card} card */
export function rankName(card) {
  return RANKS["A23456789TJQK".indexOf(card[0])];
}

/** "ten of hearts" @param {Card} card */
export function cardName(card) {
  return suitName(card) ? `${rankName(card)} of ${suitName(card)}` : rankName(card);
}

/** "10" and "♥". A card whose suit is not known yet has no symbol. @param {Card} card */
export function rankAndSymbol(card) {
  const symbol = SYMBOLS[card[1]];
  return [card[0].replace("T", "10"), symbol ? symbol + AS_TEXT : ""];
}

/** "10♥", which the felt draws as a small card. @param {Card} card */
export function cardSymbol(card) {
  return card[0].replace("T", "10") + SYMBOLS[card[1]];
}

/** Text and cards by turns, from a sentence that uses `cardSymbol`. @param {string} sentence */
export function splitAtCards(sentence) {
  /** @param {string} symbol */
  const suit = (symbol) => Object.keys(SYMBOLS).find((each) => symbol.endsWith(SYMBOLS[each]));
  return sentence
    .split(/((?:10|[2-9AJQK])[♣♦♥♠])/)
    .map((piece, index) => (index % 2 ? piece[0].replace("1", "T") + suit(piece) : piece));
}

/** @param {Card} card */
export function isRed(card) {
  return "DH".includes(card[1]);
}

/** "first_out" is "First out". @param {string} name */
export function capitalised(name) {
  return name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/**
 * Choose the form of a phrase that agrees with `count`.
 * @param {number} count
 * @param {Partial<Record<Intl.LDMLPluralRule, string>> & {other: string}} forms
 */
export function plural(count, forms) {
  return forms[PLURAL_RULES.select(count)] ?? forms.other;
}

/** "1 card" or "2 cards". @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** In minutes up to an hour and a half, and then in hours. @param {number} milliseconds */
export function formatDuration(milliseconds) {
  const minutes = Math.max(1, Math.round(milliseconds / 60_000));
  return minutes < 90 ? counted(minutes, "minute") : counted(Math.round(minutes / 60), "hour");
}

/**
 * A template tag for a sentence whose parameters may be elements, such as a link or a card.
 * @param {TemplateStringsArray} strings
 * @param {Part[]} values
 */
export function parts(strings, ...values) {
  return strings.flatMap((string, index) => [string, ...values.slice(index, index + 1)]);
}

/** A negative number gets a true minus sign. @param {number | string} number */
export function formatNumber(number) {
  return String(number).replace("-", "−");
}

/** @param {number} number */
export function formatSigned(number) {
  return number > 0 ? `+${number}` : formatNumber(number);
}

/** @param {string[]} things */
export function formatList(things) {
  return new Intl.ListFormat(LOCALE).format(things);
}
