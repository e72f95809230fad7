// The line under the run that says what has just happened, and why. Each must fit a phone's width.

/** @import { News } from "../news.js" */

import { shortName } from "../short-names.js";
import { agree, does } from "./common.js";
import { capitalised, cardSymbol, formatList, suitName } from "./format.js";

/** @param {Seating} seating @param {News} news */
export function describeNews(seating, news) {
  const seat = "seat" in news ? news.seat : 0;
  const they = (/** @type {string} */ verb) => does(seating, seat, verb, shortName(seating, seat));
  const pot = "pot" in news ? capitalised(news.pot) : "";
  const cards = "cards" in news ? news.cards.map(cardSymbol).join(" ") : "";
  const won = "counters" in news ? news.counters : 0;
  switch (news.kind) {
    case "dressing":
      if (news.shared) return `Everyone dresses the board: ${won} in all.`;
      return `${they("deal")}, and ${agree(seating, seat, "put")} ${won} on the board.`;
    case "turn_up":
      return `${cardSymbol(news.card)} is turned up, so ${suitName(news.card)} pay.`;
    case "turned_pot":
      return `${they("turn")} up ${cards} as dealer and ${agree(seating, seat, "take")} ${pot}\u00a0(+${won}).`;
    case "pot":
    case "pair":
      return `${they("take")} ${pot} with ${cards}\u00a0(+${won}).`;
    case "first_out":
      return `${they("take")} ${pot}\u00a0(+${won}).`;
    case "pots":
      return `${they("take")} ${formatList(news.pots.map(capitalised))}\u00a0(+${won}).`;
    case "empty_pot":
      return `${cards} cannot take ${pot}: it is already taken.`;
    case "split_pair":
      return `${pot} needs ${cards} from one player.`;
    case "stop":
      return describeStop(news);
    case "out":
      return `${they("win")} the hand, and ${won} for the cards left.`;
  }
}

/** @param {News & {kind: "stop"}} stop */
function describeStop({ reason, card, wanted }) {
  const last = cardSymbol(card);
  if (!wanted) return `Stop at ${last}: it is the top of its suit.`;
  const next = cardSymbol(wanted);
  switch (reason) {
    case "removed":
      return `Stop at ${last}: the ${next} is not in the pack.`;
    case "played":
      return `Stop at ${last}: the ${next} went earlier.`;
    case "turned":
      return `Stop at ${last}: the ${next} is the turn-up.`;
    default:
      return `Stop at ${last}: nobody was dealt the ${next}.`;
  }
}
