// Every seat's score after each hand.

import { h, svg, verbatim } from "../../lib/dom.js";
import { t } from "../../model/wording/catalogue.js";
import { formatNumber } from "../../model/wording/format.js";
import * as wording from "../../model/wording/replay.js";

const BOX = { left: 30, right: 292, top: 8, bottom: 140 };
const MAX_LABELS = 10;

/** @param {Position} position  At the log's end. @param {number} shownHand  It is marked. */
export function chart(position, shownHand) {
  const { start, settlements } = position;
  if (!settlements.length) return h("p.aside", {}, t("replay-no-chart"));
  const ended = settlements.map(({ ended }) => ended.scores);
  const rounds = [start.scores, ...ended];
  const all = rounds.flat();
  const step = 10 * Math.ceil((Math.max(...all) - Math.min(...all) + 1) / 40);
  const low = step * Math.floor(Math.min(...all) / step);
  const high = step * Math.ceil(Math.max(...all) / step);
  /** @param {number} hand */
  const x = (hand) => BOX.left + ((BOX.right - BOX.left) * hand) / ended.length;
  /** @param {number} score */
  const y = (score) => BOX.bottom - ((BOX.bottom - BOX.top) * (score - low)) / (high - low || 1);

  const levels = Array.from({ length: (high - low) / step + 1 }, (_, index) => low + index * step);
  const every = Math.ceil(ended.length / MAX_LABELS);
  const finals = rounds[ended.length];
  const hands = [...rounds.keys()].filter((hand) => hand > 0 && hand % every === 0);
  /** @param {number} seat */
  const pointsOf = (seat) =>
    rounds.map((scores, hand) => `${x(hand)},${y(scores[seat])}`).join(" ");
  const picture = svg(
    "svg",
    { viewBox: "0 0 300 158", role: "img", "aria-label": t("replay-chart") },
    position.settlementOf(shownHand) &&
      svg("rect", {
        class: "now",
        x: x(shownHand - start.hand - 1),
        y: BOX.top,
        width: x(1) - x(0),
        height: BOX.bottom - BOX.top,
      }),
    levels.flatMap((score) => [
      svg("path", { class: "level", d: `M${BOX.left} ${y(score)}H${BOX.right}` }),
      svg("text", { x: BOX.left - 4, y: y(score) + 4, "text-anchor": "end" }, formatNumber(score)),
    ]),
    hands.map((hand) =>
      svg("text", { x: x(hand), y: 154, "text-anchor": "middle" }, start.hand + hand),
    ),
    position.seats.map((seat) => line(seat, pointsOf(seat))),
  );
  const key = position.seats.map((seat) =>
    h(
      "li",
      {},
      svg("svg", { viewBox: "0 0 26 8", "aria-hidden": "true" }, line(seat, "1,4 25,4")),
      verbatim(wording.holdersOfSeat(position, seat)),
      h("b", {}, formatNumber(finals[seat])),
    ),
  );
  return [picture, h("ul", { "aria-label": t("replay-chart-key") }, key)];
}

/** @param {number} seat @param {string} points */
function line(seat, points) {
  return svg("polyline", { class: `seat-${seat}`, points });
}
