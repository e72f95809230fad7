// Drawing the page's own verdict on the shuffle, at a live table and in a replay.

/** @import { Judgement, Kept, ShuffleCheck } from "../model/fairness.js" */

import { h, markNames } from "../lib/dom.js";
import { t } from "../model/wording/catalogue.js";
import * as wording from "../model/wording/fairness.js";

/**
 * @typedef {object} Proof  All that a page knows of a table's shuffle.
 * @property {ShuffleCheck} check
 * @property {Judgement} judgement
 * @property {Kept | null} [kept]
 * @property {Seating} seating
 * @property {Lobby} lobby
 * @property {string} table
 * @property {string} [file]  The name of a saved log, if that is what was checked.
 * @property {string} [key]  The host's earlier key, if the saved log was signed with that.
 * @property {string} [unproved]  What the log's signature fails to prove.
 */

/** @param {Proof} proof */
export function shuffleVerdict({ check, judgement: { basis, mismatch }, seating }) {
  if (mismatch) {
    const words = markNames(wording.alarm(seating, mismatch), seating.players);
    return [h("p.verdict", { "data-sound": "false" }, words)];
  }
  if (!check.layout) return [h("p", {}, t("fairness-not-checked"))];
  const words = wording.proved(basis, check.hands.size);
  const note = wording.withoutOwnNonce(basis);
  return [
    check.hands.size || basis === "own"
      ? h("p.verdict", { "data-sound": "true" }, words)
      : h("p", {}, words),
    note && h("p.aside", {}, note),
  ];
}
