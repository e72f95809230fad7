// Names and sentences as the felt draws them.

/** @import { NameParts } from "../model/short-names.js" */

import { h, markNames } from "../lib/dom.js";
import { shortName } from "../model/short-names.js";
import { splitAtCards } from "../model/wording/format.js";
import { cardChip } from "./card.js";

/** A name that shrinks to its space, and keeps what tells it apart. @param {NameParts} parts */
export function fittedName({ shared, head, tail }) {
  return h(
    "bdi.fitted-name",
    { translate: "no" },
    shared && h("span.shared", {}, shared),
    h("span.head", {}, head),
    tail && h("span", {}, tail),
  );
}

/** Does what `withCards` does, and shortens names too. @param {string} sentence @param {Position} position */
export function withCardsAndNames(sentence, position) {
  const others = position.seats.filter((seat) => seat !== position.seat);
  const shortNames = others.map((seat) => ({ name: shortName(position, seat) }));
  return withCards(sentence, [...position.players, ...shortNames]);
}

/**
 * A sentence whose cards are drawn as cards.
 * @param {string} sentence
 * @param {({name: string} | null)[]} [players]  The players whom it may name.
 */
export function withCards(sentence, players = []) {
  return markNames(sentence, players).flatMap((part) =>
    typeof part === "string"
      ? splitAtCards(part).map((piece, index) => (index % 2 ? cardChip(piece) : piece))
      : part,
  );
}
