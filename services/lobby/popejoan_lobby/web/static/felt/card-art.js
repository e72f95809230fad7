// The pictures on the cards, on a face of 100 by 140. Colours come from the style sheet.

import { svg } from "../lib/dom.js";

/** Each path is about 100 across, centred on the origin. @type {Record<string, string>} */
const SUITS = {
  C: "M0-47a22 22 0 0 1 15 38A22 22 0 1 1 4 20C5 33 9 43 17 48H-17C-9 43-5 33-4 20A22 22 0 1 1-15-9A22 22 0 0 1 0-47Z",
  D: "M0-50Q16-22 39 0Q16 22 0 50Q-16 22-39 0Q-16-22 0-50Z",
  H: "M0 46C-10 28-46 4-46-20C-46-36-35-45-23-45C-12-45-3-38 0-27C3-38 12-45 23-45C35-45 46-36 46-20C46 4 10 28 0 46Z",
  S: "M0-48C10-30 44-10 44 13C44 27 35 34 24 34C15 34 8 30 4 22C5 34 9 43 17 48H-17C-9 43-5 34-4 22C-8 30-15 34-24 34C-35 34-44 27-44 13C-44-10-10-30 0-48Z",
};

/**
 * For each rank, the heights (0 to 1) of its pairs of pips and of those in the middle.
 * @type {Record<string, [number[], number[]]>}
 */
const PIPS = {
  2: [[], [0, 1]],
  3: [[], [0, 0.5, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  T: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
};

const ROBE = ["ink", "M13 133C13 113 28 106 41 102H59C72 106 87 113 87 133Z"];
const NECK = ["skin", "M44 92H56V104Q50 110 44 104Z"];
const FACE = ["skin", "M37 72H63V84C63 93 57 99 50 99S37 93 37 84Z"];
const FEATURES = ["line", "M42 80q2.5-2 5 0M53 80q2.5-2 5 0M50 82l-1.5 5h2.5"];

/** Layers of a class and a path, from back to front. @type {Record<string, string[][]>} */
const COURTS = {
  K: [
    ROBE,
    ["white", "M22 112L40 101H60L78 112Q66 124 56 122V133H44V122Q34 124 22 112Z"],
    ["line", "M32 112v3M40 116v3M60 116v3M68 112v3M50 124v4"],
    ["hair", "M34 70H66C67 84 72 90 69 99H31C28 90 33 84 34 70Z"],
    FACE,
    ["hair", "M37 86Q42 92 50 89Q58 92 63 86C64 100 57 109 50 114C43 109 36 100 37 86Z"],
    FEATURES,
    ["line", "M47 95h6"],
    ["gold", "M33 73L28 50L40 60L50 44L60 60L72 50L67 73Z"],
    ["ink", "M50 61l3.5 4.5L50 70l-3.5-4.5Z"],
  ],
  Q: [
    ["gold", "M34 70C28 84 33 92 25 108H75C67 92 72 84 66 70C62 60 38 60 34 70Z"],
    ROBE,
    ["white", "M27 108L41 101H59L73 108Q64 123 50 127Q36 123 27 108Z"],
    ["skin", "M44 92H56V101L63 105Q58 117 50 119Q42 117 37 105L44 101Z"],
    FACE,
    ["gold", "M35 82C34 62 66 62 65 82Q55 78 50 70Q45 78 35 82Z"],
    FEATURES,
    ["ink", "M46.5 92.5q3.5-2 7 0q-3.5 3-7 0Z"],
    ["line", "M42 105q8 9 16 0"],
    ["ink", "M36 66L33 52L42 57L50 46L58 57L67 52L64 66Q50 61 36 66Z"],
    ["white", "M50 54a2.5 2.5 0 1 0 .01 0Z"],
  ],
  J: [
    ROBE,
    ["gold", "M22 112L31 106L66 133H50Z"],
    ["dark", "M34 70H66V88Q66 95 60 95H40Q34 95 34 88Z"],
    NECK,
    ["white", "M41 100L50 106L59 100L65 110L55 113L50 107L45 113L35 110Z"],
    FACE,
    FEATURES,
    ["line", "M46.5 92q3.5 2 7 0"],
    ["white", "M56 62C58 48 72 42 84 46C78 50 76 62 60 66Z"],
    ["ink", "M28 70C26 58 42 53 54 55S72 64 67 73Z"],
    ["gold", "M34 69H66V75H34Z"],
  ],
};

/** @type {Record<Card, Node>} */
const drawn = {};

/** @param {Card} card */
export function cardArt(card) {
  drawn[card] ??= svg("svg", { viewBox: "0 0 100 140", "aria-hidden": "true" }, picture(card));
  return drawn[card].cloneNode(true);
}

/** @param {Card} card */
function picture([rank, suit]) {
  if (rank in COURTS) return COURTS[rank].map(([paint, d]) => svg("path", { class: paint, d }));
  if (rank === "A") {
    return [svg("circle", { class: "halo", cx: 50, cy: 88, r: 37 }), pip(suit, 50, 88, 0.52)];
  }
  const [pairs, middles] = PIPS[rank];
  /** @param {number} x @param {number} height */
  const at = (x, height) => pip(suit, x, 53 + 68 * height, 0.195);
  return [
    // A small card has room for one pip that can be made out, and a large one for them all.
    svg("g", { class: "one-pip" }, pip(suit, 50, 92, 0.6)),
    svg(
      "g",
      { class: "all-pips" },
      pairs.flatMap((height) => [at(27, height), at(73, height)]),
      middles.map((height) => at(50, height)),
    ),
  ];
}

/** @param {string} suit @param {number} x @param {number} y @param {number} scale */
function pip(suit, x, y, scale) {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return svg("path", { class: "pip", d: SUITS[suit], transform });
}
