// Cards, pots, numbers and lists in the reader's language, for the other wording modules.

import { LOCALE, rankOf, suitOf, t } from "./catalogue.js";

/** @type {Record<string, string>} */
const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };
// The text variation selector. Without it, phones draw the suits as emoji, in colours of their own.
const AS_TEXT = "\ufe0e";
/** What stands in a card's corner, by rank. @type {Record<string, string>} */
const INDICES = {
  ...Object.fromEntries([..."23456789"].map((rank) => [rank, rank])),
  T: "10",
  ...Object.fromEntries(
    [..."AJQK"].map((rank) => [rank, t("card-letter", { rank: rankOf(rank) })]),
  ),
};
const CARD_SYMBOL = new RegExp(`((?:${Object.values(INDICES).join("|")})[♣♦♥♠])`);
const LIST = new Intl.ListFormat(LOCALE);
const ONE_DECIMAL = new Intl.NumberFormat(LOCALE, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

/** @param {Card} card */
export function suitName(card) {
  return suitOf(card) && t("card-suit", { suit: suitOf(card) });
}

/** "ten of hearts" @param {Card} card */
export function cardName(card) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  return suit ? t("card-name", { rank, suit }) : t("card-rank", { rank });
}

/** "10" and "♥". A card whose suit is not known yet has no symbol. @param {Card} card */
export function rankAndSymbol(card) {
  const symbol = SYMBOLS[card[1]];
  return [INDICES[card[0]], symbol ? symbol + AS_TEXT : ""];
}

/** "10♥", which the felt draws as a small card. @param {Card} card */
export function cardSymbol(card) {
  return INDICES[card[0]] + SYMBOLS[card[1]];
}

/** Text and cards by turns, from a sentence that uses `cardSymbol`. @param {string} sentence */
export function splitAtCards(sentence) {
  /** @param {Record<string, string>} marks @param {string} mark */
  const keyOf = (marks, mark) => Object.keys(marks).find((key) => marks[key] === mark);
  /** @param {string} symbol */
  const card = (symbol) =>
    `${keyOf(INDICES, symbol.slice(0, -1))}${keyOf(SYMBOLS, symbol.slice(-1))}`;
  return sentence.split(CARD_SYMBOL).map((piece, index) => (index % 2 ? card(piece) : piece));
}

/** @param {Card} card */
export function isRed(card) {
  return "DH".includes(card[1]);
}

/** @param {string} pot */
export const potName = (pot) => t("pot-name", { pot });

/** @param {string} words */
export const capitalised = (words) => words[0].toLocaleUpperCase(LOCALE) + words.slice(1);

/** In minutes up to an hour and a half, and then in hours. @param {number} milliseconds */
export function formatDuration(milliseconds) {
  const minutes = Math.max(1, Math.round(milliseconds / 60_000));
  const [count, unit] = minutes < 90 ? [minutes, "minute"] : [Math.round(minutes / 60), "hour"];
  return count.toLocaleString(LOCALE, { style: "unit", unit, unitDisplay: "long" });
}

/** A negative number gets a true minus sign. @param {number | string} number */
export function formatNumber(number) {
  return String(number).replace("-", "−");
}

/** @param {number} number */
export function formatSigned(number) {
  return number > 0 ? `+${number}` : formatNumber(number);
}

/** @param {number} number */
export const oneDecimal = (number) => formatNumber(ONE_DECIMAL.format(number));

/** For an average or an estimate in a message. @param {number} figure */
export const rounded = (figure) => Number(figure.toFixed(1));

/** @param {string[]} things */
export const formatList = (things) => LIST.format(things);
