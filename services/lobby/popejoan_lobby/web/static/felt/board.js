// The round board: a dish with one compartment for each pot.

/** @import { Game, Pots } from "../model/api-types.js" */

import { h, screenReaderText, svg } from "../lib/dom.js";
import { payCards } from "../model/position.js";
import { t } from "../model/wording/catalogue.js";
import { potName } from "../model/wording/format.js";
import { cardChip, cardFace } from "./card.js";

/** @param {Game} game @param {Pots} pots @param {Card | null} turnUp */
export function board(game, pots, turnUp) {
  const compartments = payCards(game, turnUp);
  // With few compartments, each has room for its card to lie in it.
  const fewPots = compartments.length <= 4;
  const initials = game.title.match(/\b[A-Z]/g)?.join("");
  const centre = turnUp
    ? [screenReaderText(`${t("felt-turn-up-spoken")} `), cardFace(turnUp)]
    : h("span.monogram", { "aria-hidden": "true", translate: "no" }, initials);
  const items = compartments.map(([pot, cards], index) => {
    const wins = cards.map(fewPots ? cardFace : cardChip);
    return compartment(pot, wins, pots[pot] ?? 0, index / compartments.length);
  });
  return [
    dish(compartments.length),
    h("ul", { "aria-label": t("felt-pots"), "data-few-pots": fewPots }, items),
    h("div.board-centre", { "data-key": turnUp ?? "none" }, centre),
  ];
}

/** @param {string} pot @param {Node[]} cards @param {number} counters @param {number} angle */
function compartment(pot, cards, counters, angle) {
  const heap = [1, 4, 10].filter((least) => counters >= least).length;
  return h(
    "li.pot",
    { "data-pot": pot, "data-low": Math.abs(angle - 0.5) < 0.2, vars: { angle: `${angle}turn` } },
    h("span.name", {}, potName(pot)),
    h("span.wins", {}, cards.length ? cards : h("span", { "aria-hidden": "true" }, "★")),
    h("span.counter", { "data-heap": heap }, counters),
    screenReaderText(` ${t("felt-counters-unit", { counters })}`),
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
