// What a lead is sure to do, from what its own seat can see.

import { payCards } from "./position.js";

/**
 * @param {Position} position  The viewer is to lead.
 * @param {Card} lead
 */
export function foresee(position, lead) {
  const { seat, game, turnUp, pots, plays } = position;
  const held = position.hands[seat ?? -1] ?? [];

  // The run goes up until a card that the seat knows to be out of play.
  const run = [lead];
  for (let card = position.above(lead); card; card = position.above(card)) {
    if (isOutOfPlay(position, card)) break;
    run.push(card);
  }
  const firstNotHeld = run.findIndex((card) => !held.includes(card));
  const sure = firstNotHeld < 0 ? run : run.slice(0, firstNotHeld);

  const earlier = plays.filter((play) => play.seat === seat).map(({ card }) => card);
  const counted = position.isHoyles ? [...earlier, ...sure] : sure;
  const goesOut = sure.length === held.length;
  /** @param {Card[]} cards */
  const isWon = (cards) => (cards.length ? cards.every((card) => counted.includes(card)) : goesOut);
  return {
    /** The seat's own cards that the lead plays, beginning with itself. */
    sure,
    /** Its other cards that the run may reach. */
    later: run.slice(sure.length).filter((card) => held.includes(card)),
    pots: payCards(game, turnUp).flatMap(([pot, cards]) => (pots[pot] && isWon(cards) ? pot : [])),
    goesOut,
    keepsLead: !goesOut && firstNotHeld < 0,
  };
}

/** @param {Position} position @param {Card} card */
function isOutOfPlay(position, card) {
  const { game, turnUp, holder, spare } = position;
  const isRemoved = card === "8D" && "pope" in game.pots;
  const isTurned = card === turnUp && holder === null;
  return isRemoved || isTurned || position.wasPlayed(card) || spare?.includes(card);
}
