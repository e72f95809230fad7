// Animations of cards and counters. They are decoration: the page is already in its final state.

import { $, h } from "../lib/dom.js";

const EASE = "cubic-bezier(.2, .7, .3, 1)";
const MAX_COUNTERS = 6;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Call before drawing an event. Call what it returns once the event is drawn.
 * @param {Position} position
 * @param {TableEvent} event
 * @returns {() => void}
 */
export function prepareAnimation(position, event) {
  if (reducedMotion.matches) return () => {};
  const held = event.type === "played" && centreOf(`#hand [data-card="${event.card}"]`);
  const seat = (/** @type {number} */ number) => centreOf(`#seats [data-seat="${number}"] .score`);
  const pot = (/** @type {string} */ name) => centreOf(`[data-pot="${CSS.escape(name)}"] .counter`);
  return () => {
    if (event.type === "played") moveCard(event.card, held || seat(event.seat));
    if (event.type === "claimed") moveCounters(event.counters, pot(event.pot), seat(event.seat));
    if (event.type === "hand_ended") {
      for (const payer of position.seats)
        moveCounters(event.paid[payer], seat(payer), seat(event.out));
    }
    if (event.type === "dressed") {
      for (const payer of position.seats.filter((each) => event.paid[each])) {
        for (const name of Object.keys(event.pots)) moveCounters(1, seat(payer), pot(name));
      }
    }
  };
}

/** @typedef {{x: number, y: number} | undefined} Point */

/** @param {string} selector @returns {Point} */
function centreOf(selector) {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** @param {string} card @param {Point} from */
function moveCard(card, from) {
  const selector = `#run [data-card="${card}"]`;
  const to = centreOf(selector);
  if (!from || !to) return;
  const start = { translate: `${from.x - to.x}px ${from.y - to.y}px`, rotate: "-8deg", offset: 0 };
  document.querySelector(selector)?.animate([start], { duration: 380, easing: EASE });
}

/** @param {number} counters @param {Point} from @param {Point} to */
function moveCounters(counters, from, to) {
  if (!from || !to) return;
  const path = [from, to].map(({ x, y }) => ({ translate: `${x}px ${y}px` }));
  for (let index = 0; index < Math.min(counters, MAX_COUNTERS); index++) {
    const counter = $("animation-layer").appendChild(h("span.counter"));
    const flight = counter.animate(path, {
      duration: 650,
      delay: index * 60,
      easing: EASE,
      fill: "both",
    });
    flight.onfinish = () => counter.remove();
  }
}
