// The reader's language. The page loads its catalogue, a Fluent file, before any other script.

/** @import { Messages } from "../message-types.js" */
/** @typedef {string | number | {nodeType: number}} Part  Text, or an element that is passed through. */

import "../../vendor/fluent-bundle.js";

export const LOCALE = catalogue.locale;

// A catalogue chooses by these words, since Fluent would read "2" as a number.
const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** @param {Card} card */
export const rankOf = (card) => RANKS["A23456789TJQK".indexOf(card[0])];

/** A pot's card has no suit until one is turned up. @param {Card} card */
export const suitOf = (card) => SUITS[card[1]] ?? "";

// Names are kept apart from their sentences by `markNames`, so Fluent need not isolate them.
const bundle = new FluentBundle.FluentBundle(LOCALE, {
  useIsolating: false,
  functions: {
    CARD: ([card], { form }) =>
      format("card-name", { rank: rankOf(`${card}`), suit: suitOf(`${card}`) }, form && `${form}`),
  },
});
bundle.addResource(new FluentBundle.FluentResource(catalogue.source));

/**
 * A message in the reader's language. A true or false parameter reaches it as "yes" or "no".
 * @template {keyof Messages} Id
 * @param {Id} id
 * @param {Messages[Id]} parameters
 */
export const t = (id, ...parameters) => format(id, ...parameters);

/**
 * A message whose parameters may be elements, such as a name or a card.
 * @template {keyof Messages} Id
 * @param {Id} id
 * @param {Record<keyof Messages[Id][0], Part>} parameters
 * @returns {Part[]}
 */
export function parts(id, parameters) {
  /** @type {Record<string, Part>} */
  const given = parameters;
  const marked = Object.entries(given).map(([name, value]) => [
    name,
    typeof value === "object" ? `\0${name}\0` : value,
  ]);
  const pieces = format(id, Object.fromEntries(marked)).split("\0");
  return pieces.map((piece, index) => (index % 2 ? given[piece] : piece));
}

/**
 * The label of a button that answers a question, and what will then happen.
 * @template {keyof Messages} Id
 * @param {Id} id
 * @param {Messages[Id]} parameters
 */
export const choice = (id, ...parameters) => ({
  label: format(id, parameters[0]),
  outcome: format(id, parameters[0], "outcome"),
});

/** For a message that the server names, which this page may be too old to have. @param {string} id */
export const lookUp = (id) => (bundle.hasMessage(id) ? format(id) : undefined);

/**
 * @param {string} id
 * @param {Record<string, string | number | boolean>} [parameters]
 * @param {string} [attribute]
 * @returns {string}
 */
function format(id, parameters = {}, attribute) {
  const message = bundle.getMessage(id);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  if (!pattern) throw new Error(`The catalogue has no ${id} ${attribute ?? ""}`);
  /** @type {Record<string, string | number>} */
  const values = {};
  for (const [name, value] of Object.entries(parameters)) {
    values[name] = typeof value === "boolean" ? (value ? "yes" : "no") : value;
  }
  return bundle.formatPattern(pattern, values);
}
