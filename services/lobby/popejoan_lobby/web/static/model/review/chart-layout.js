// Where each player's dot and name go on the chart of luck against skill, which is 100 units square.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Box  Its `x` and `y` are its centre.
 */

/** How far from the centre the greatest figure on each axis is drawn. */
export const REACH = { x: 40, y: 32 };
// Each axis covers at least this, so that a difference of a counter or two looks small.
const LEAST_RANGE = { luck: 10, choices: 4 };
const DOT = 3.9;
const LABEL = { height: 8, letter: 2.9, padding: 5, widest: 32 };
/** Names stay inside this box, since the corners' captions lie above and below it. */
const FOR_LABELS = { x: 50, y: 50, width: 98, height: 82 };
const STEPS = Array.from({ length: 49 }, (_, step) => 3 * (step - 24));
/** The places for a name beside its dot, nearest first. Names are wide, so x counts half. */
const OFFSETS = STEPS.flatMap((y) => STEPS.map((x) => ({ x, y }))).sort(
  (a, b) => Math.hypot(a.x / 2, a.y) - Math.hypot(b.x / 2, b.y),
);
const NEARBY = 400;

/** @param {{luck: number, choices: number, name: string}[]} players */
export function layOut(players) {
  /** @param {"luck" | "choices"} part */
  const rangeOf = (part) =>
    Math.max(LEAST_RANGE[part], ...players.map((player) => Math.abs(player[part])));
  const range = { luck: rangeOf("luck"), choices: rangeOf("choices") };
  const dots = players.map(({ luck, choices }) => ({
    x: 50 + (REACH.x * luck) / range.luck,
    y: 50 - (REACH.y * choices) / range.choices,
  }));
  /** @type {Box[]} */
  const taken = dots.map((dot) => ({ ...dot, width: DOT, height: DOT }));
  const marks = players.map(({ name }, index) => {
    const width = Math.min(LABEL.widest, LABEL.padding + LABEL.letter * lengthOf(name));
    const label = nearestFreeBox(dots[index], width, taken);
    taken.push(label);
    return { dot: dots[index], label };
  });
  return { range, marks };
}

/** A name's width in narrow letters. Capitals, Chinese and emoji are wider. @param {string} name */
function lengthOf(name) {
  const widthOf = (/** @type {string} */ letter) =>
    letter > "\u2e7f" ? 1.8 : /[\p{Lu}mw]/u.test(letter) ? 1.4 : 1;
  return [...name].reduce((total, letter) => total + widthOf(letter), 0);
}

/** @param {Point} dot @param {number} width @param {Box[]} taken @returns {Box} */
function nearestFreeBox(dot, width, taken) {
  const boxes = OFFSETS.map(({ x, y }) => ({
    x: dot.x + x,
    y: dot.y + y,
    width,
    height: LABEL.height,
  }));
  const others = taken.filter((box) => !overlap(box, { ...dot, width: 0, height: 0 }));
  /** @param {Box} box */
  const isFree = (box) => isInside(box, FOR_LABELS) && !taken.some((other) => overlap(box, other));
  // A line that runs through another's dot or name could be taken for theirs.
  /** @param {Box} box */
  const isClear = (box) => isFree(box) && !others.some((other) => lineCrosses(dot, box, other));
  return boxes.slice(0, NEARBY).find(isClear) ?? boxes.find(isFree) ?? boxes[0];
}

/** @param {Point} from @param {Point} to @param {Box} box */
function lineCrosses(from, to, box) {
  return Array.from({ length: 20 }, (_, step) => step / 20).some((share) => {
    const [x, y] = [from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)];
    return overlap({ x, y, width: 0, height: 0 }, box);
  });
}

/** @param {Box} a @param {Box} b */
export function overlap(a, b) {
  return (
    2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height
  );
}

/** @param {Box} inner @param {Box} outer */
function isInside(inner, outer) {
  return (
    2 * Math.abs(inner.x - outer.x) <= outer.width - inner.width &&
    2 * Math.abs(inner.y - outer.y) <= outer.height - inner.height
  );
}
