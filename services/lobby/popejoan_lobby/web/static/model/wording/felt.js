// The play in words, for the history and for screen readers.

/** @import { TableEvent } from "../types.js" */
/** @import { Position } from "../position.js" */
import { capitalised, cardName, counted, formatList, rankName, suitName } from "./format.js";

/** @type {Record<string, string>} */
const IRREGULAR = { are: "is", have: "has", go: "goes", dress: "dresses" };

/** "You lead", or "East leads". @param {Position} position @param {number} seat @param {string} verb */
export function does(position, seat, verb) {
  if (seat === position.seat) return `You ${verb}`;
  return `${position.name(seat)} ${IRREGULAR[verb] ?? `${verb}s`}`;
}

/** @param {Position} position @param {number} seat */
export function whom(position, seat) {
  return seat === position.seat ? "you" : position.name(seat);
}

/** For where a computer's whole name would not fit. @param {Position} position @param {number} seat */
export function shortName(position, seat) {
  return position.players[seat]?.computer ? `Comp ${seat + 1}` : whom(position, seat);
}

/** @param {Position} position */
export function whyStopped({ stop, wanted, run }) {
  if (!wanted) return `the ${rankName(run[run.length - 1].card)} is the top of its suit`;
  const card = `the ${cardName(wanted)}`;
  if (stop === "removed") return `${card} is missing from the pack`;
  if (stop === "played") return `${card} is out of play: it went earlier`;
  if (stop === "turned") return `${card} is out of play: it is the turn-up`;
  return `${card} is out of play: nobody was dealt it`;
}

/** @param {Position} position */
export function result(position) {
  const { winners, scores } = position;
  const score = scores[winners[0]];
  if (winners.length === 1)
    return `${does(position, winners[0], "win")} the match with ${score} counters`;
  const names = formatList(
    winners.map((seat) => (seat === position.seat ? "You" : position.name(seat))),
  );
  return `${names} share the match with ${score} counters each`;
}

/**
 * A sentence for an event that `position` has just applied, if it is worth one.
 * @param {Position} position
 * @param {TableEvent} event
 * @returns {string | undefined}
 */
export function sentence(position, event) {
  /** @param {number} seat @param {string} verb */
  const who = (seat, verb) => does(position, seat, verb);
  switch (event.type) {
    case "seated":
      return `${who(event.seat, "sit")} down.`;
    case "dressed": {
      const total = event.paid.reduce((sum, paid) => sum + paid);
      const dealer = `Hand ${event.hand}. ${who(event.dealer, "deal")}`;
      const share = event.paid[event.dealer];
      return `${dealer}, paying ${share === total ? total : `${share} of the ${total}`} to dress the board.`;
    }
    case "dealt":
      if (!event.turn_up) return undefined;
      return `The turn-up is the ${cardName(event.turn_up)}, so ${suitName(event.turn_up)} are the reward suit.`;
    case "played":
      return `${who(event.seat, position.run.length > 1 ? "play" : "lead")} the ${cardName(event.card)}.`;
    case "claimed":
      return `${who(event.seat, "take")} ${capitalised(event.pot)}: ${counted(event.counters, "counter")}.`;
    case "stopped":
      return `Stop: ${whyStopped(position)}.`;
    case "hand_ended": {
      const total = event.paid.reduce((sum, paid) => sum + paid);
      return `${who(event.out, "win")} the hand, and ${counted(total, "counter")} for the cards left.`;
    }
    case "match_ended":
      return `${result(position)}.`;
    case "stood_in":
      return `${who(event.by, "let")} a computer stand in for ${whom(position, event.seat)}.`;
    case "took_back":
      return `${who(event.seat, "are")} back.`;
    case "relink_asked":
      return `${who(event.by, "ask")} for a new link for ${whom(position, event.seat)}.`;
    case "relink_dropped":
      return `There will be no new link for ${whom(position, event.seat)}.`;
    case "relinked":
      return `${who(event.by[0], "make")} a new link for ${whom(position, event.seat)}. The old one no longer works.`;
    case "reseated":
      return `${who(event.seat, "are")} back, by the new link.`;
    case "expired":
      return "This room has expired.";
    default:
      return undefined;
  }
}
