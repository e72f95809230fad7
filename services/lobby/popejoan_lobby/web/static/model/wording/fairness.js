// What the page says of its own check of the shuffle.

/** @import { Basis, Mismatch } from "../fairness.js" */

import { agree, nameOrYou } from "./common.js";
import { cardSymbol, counted, formatList } from "./format.js";

export const labels = {
  checked: "This browser checked the deal.",
  how: "How?",
  details: "Details",
  notChecked: "This browser could not check the deals.",
  notLoaded: "That could not be loaded. Reload the page, and try again.",
};

/** @type {Record<Basis, string>} */
const PROVED = {
  own: "the server fixed its secrets before it saw your random nonce, and together they give exactly the cards that you were dealt.",
  takenOver: "the secrets fit the commitment, and give exactly the cards that you saw.",
  elsewhere: "the secrets fit the commitment, and give exactly the cards that you were dealt.",
  watching: "the secrets fit the commitment, and give exactly the cards that were seen.",
  seed: "each hand’s seed gives exactly the cards that were dealt.",
};

/** @type {Partial<Record<Basis, string>>} */
export const withoutOwnNonce = {
  takenOver: "You took over this seat, and only a seat’s first nonce goes into the shuffle.",
  elsewhere:
    "You sat down in another browser. Open the private link from there to check your nonce too.",
};

/** @param {Basis} basis @param {number} hands  How many hands have been checked. */
export function proved(basis, hands) {
  if (hands) return `This browser has checked ${counted(hands, "deal")}: ${PROVED[basis]}`;
  return basis === "own"
    ? "Your random nonce is in the shuffle. This browser will check each deal when its hand ends."
    : "This browser will check each deal when its hand ends.";
}

/** @param {Seating} seating @param {Mismatch} mismatch */
export const alarm = (seating, mismatch) => `Do not trust these deals. ${cause(seating, mismatch)}`;

/** A forged log can hold anything in place of a card. @param {(Card | null)[]} cards */
function listed(cards) {
  const named = cards.map((card) =>
    /^[A2-9TJQK][CDHS]$/.test(`${card}`) ? cardSymbol(`${card}`) : "?",
  );
  return formatList(named) || "nothing";
}

/** @param {Seating} seating @param {Mismatch} mismatch */
function cause(seating, mismatch) {
  switch (mismatch.kind) {
    case "sitting":
      return "The log does not hold the commitment that you saw and the nonce that you sent.";
    case "nonces":
      return "The server has added or changed a nonce, which lets it choose the cards.";
    case "secret":
      return `The secret of hand ${mismatch.hand} is not the one that the server committed to.`;
    case "dealer":
      return `Hand ${mismatch.hand} had the wrong dealer.`;
    case "earlier":
      return `Hand ${mismatch.hand} failed this browser’s check when it was played.`;
    case "turnUp":
      return `In hand ${mismatch.hand}, the turn-up should have been ${listed([mismatch.due])}.`;
    case "played": {
      const { hand, seat, card } = mismatch;
      const them = seat === seating.seat ? "you" : "them";
      return `In hand ${hand}, ${nameOrYou(seating, seat)} played ${listed([card])}, which the shuffle does not give ${them}.`;
    }
    case "cards": {
      const { hand, seat } = mismatch;
      const [extra, missing] = [listed(mismatch.extra), listed(mismatch.missing)];
      if (seat === null)
        return `In hand ${hand}, nobody was dealt ${extra}, where the shuffle leaves out ${missing}.`;
      return `In hand ${hand}, ${nameOrYou(seating, seat)} ${agree(seating, seat, "were")} dealt ${extra} in place of ${missing}.`;
    }
  }
}
