// The line under the run that says what has just happened, and why. Each must fit a phone's width.

/** @import { News } from "../news.js" */
/** @import { Seating } from "../position.js" */

import { shortName } from "../short-names.js";
import { capitalised, cardSymbol, suitName } from "./format.js";

/** @param {Seating} seating @param {News} news */
export function describeNews(seating, news) {
  const own = "seat" in news && news.seat === seating.seat;
  const name = "seat" in news ? shortName(seating, news.seat) : "";
  const pot = "pot" in news ? capitalised(news.pot) : "";
  const cards = "cards" in news ? news.cards.map(cardSymbol).join(" ") : "";
  const won = "counters" in news ? news.counters : 0;
  switch (news.kind) {
    case "dressing":
      if (news.shared) return `Everyone dresses the board: ${won} in all.`;
      return own
        ? `You deal, and put ${won} on the board.`
        : `${name} deals, and puts ${won} on the board.`;
    case "turn_up":
      return `${cardSymbol(news.card)} is turned up, so ${suitName(news.card)} pay.`;
    case "turned_pot":
      return own
        ? `You turn up ${cards} as dealer and take ${pot}\u00a0(+${won}).`
        : `${name} turns up ${cards} as dealer and takes ${pot}\u00a0(+${won}).`;
    case "pot":
    case "pair":
      return own
        ? `You take ${pot} with ${cards}\u00a0(+${won}).`
        : `${name} takes ${pot} with ${cards}\u00a0(+${won}).`;
    case "first_out":
      return own ? `You take ${pot}\u00a0(+${won}).` : `${name} takes ${pot}\u00a0(+${won}).`;
    case "empty_pot":
      return `${cards} wins nothing: ${pot} is already taken.`;
    case "split_pair":
      return `${pot} needs ${cards} from one player.`;
    case "stop":
      return describeStop(news);
    case "out":
      return own
        ? `You win the hand, and ${won} for the cards left.`
        : `${name} wins the hand, and ${won} for the cards left.`;
  }
}

/** @param {News & {kind: "stop"}} stop */
export function describeStop({ reason, card, wanted }) {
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
