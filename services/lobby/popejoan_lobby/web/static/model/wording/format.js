// What cards, pots and numbers of things are called.

/** @import { Card } from "../types.js" */

/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
/** @type {Record<string, string>} */
const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
// Without it, phones draw the suits as emoji, in colours of their own.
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

/** @param {Card} card */
export function isRed(card) {
  return "DH".includes(card[1]);
}

/** "first_out" is "First out". @param {string} name */
export function capitalised(name) {
  return name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/** @param {number} count @param {string} thing */
export function counted(count, thing) {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

/** With a true minus sign. @param {number | string} number */
export function formatNumber(number) {
  return String(number).replace("-", "−");
}

/** @param {number} number */
export function formatSigned(number) {
  return number > 0 ? `+${number}` : formatNumber(number);
}

/** @param {string[]} things @param {"conjunction" | "disjunction"} [type] */
export function formatList(things, type = "conjunction") {
  return new Intl.ListFormat("en-GB", { type }).format(things);
}
