// The round board: a lacquered dish with one compartment for each pot.

/** @import { Card, Game, Pots } from "../model/types.js" */
import { h, svg, unseen } from "../lib/dom.js";
import { titled } from "../model/wording/names.js";
import { cardChip, cardFace } from "./card.js";

/**
 * The cards that win each pot in a hand with this turn-up.
 * @param {Game} game
 * @param {Card | null} turnUp
 * @returns {[string, Card[]][]}
 */
export function payCards(game, turnUp) {
  return Object.entries(game.pots).map(([pot, cards]) => [
    pot,
    cards.map((card) => card.replace("*", turnUp?.[1] ?? "*")),
  ]);
}

/** @param {Game} game @param {Pots} pots @param {Card | null} turnUp */
export function board(game, pots, turnUp) {
  const compartments = payCards(game, turnUp);
  // With few compartments, each has room for its card to lie in it.
  const roomy = compartments.length <= 4;
  const centre = turnUp
    ? [unseen("Turned up: "), cardFace(turnUp)]
    : h("span.monogram", { "aria-hidden": "true" }, game.title.match(/\b[A-Z]/g)?.join(""));
  return [
    dish(compartments.length),
    h(
      "ul",
      { "aria-label": "Pots", "data-roomy": roomy },
      compartments.map(([pot, cards], index) =>
        compartment(
          pot,
          cards.map(roomy ? cardFace : cardChip),
          pots[pot] ?? 0,
          index / compartments.length,
        ),
      ),
    ),
    h("div.boss", { "data-key": turnUp ?? "none" }, centre),
  ];
}

/** @param {string} pot @param {Node[]} cards @param {number} counters @param {number} round */
function compartment(pot, cards, counters, round) {
  const heap = [1, 4, 10].filter((least) => counters >= least).length;
  return h(
    "li.pot",
    { "data-pot": pot, "data-low": Math.abs(round - 0.5) < 0.2, vars: { round: `${round}turn` } },
    h("span.name", {}, titled(pot)),
    h("span.wins", {}, cards.length ? cards : h("span", { "aria-hidden": "true" }, "★")),
    h("span.counter", { "data-heap": heap }, counters),
    unseen(" counters"),
  );
}

/** @param {number} compartments */
function dish(compartments) {
  /** @param {string} paint @param {number} r */
  const ring = (paint, r) => svg("circle", { class: paint, r });
  const walls = Array.from({ length: compartments }, (_, index) =>
    svg(
      "g",
      { transform: `rotate(${((index + 0.5) * 360) / compartments})` },
      svg("path", { class: "wall", d: "M-1.1-30V-80Q-1.1-91-9-92.5H9Q1.1-91 1.1-80V-30Z" }),
      svg("circle", { class: "stud", cy: -88.5, r: 1.3 }),
    ),
  );
  return svg(
    "svg",
    { viewBox: "-100 -100 200 200", "aria-hidden": "true" },
    walls,
    ring("rim", 96),
    ring("beads", 96),
    ring("gilt", 92.3),
    ring("gilt", 99.4),
    ring("bowl", 31),
    ring("beads", 28),
  );
}
