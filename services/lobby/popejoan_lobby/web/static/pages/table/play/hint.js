// At a computer table: what the expert would lead in your place, and why.

import { withCards } from "../../../felt/text.js";
import { $, button, draw, h } from "../../../lib/dom.js";
import * as wording from "../../../model/wording/felt.js";
import { advice } from "../../../model/wording/reasons.js";

/** @param {TableClient} table @returns {View} */
export function hint(table) {
  return {
    draw(position) {
      const { turn, playable, hint: current } = table;
      const wanted = position.opened.kind === "computer" && playable.length > 1 && !current;
      const ask = () => table.send("hint", { turn: turn?.id });
      draw($("hint"), wanted && button(wording.labels.hint, ask));
      draw($("hint-result"), current && h("p", {}, withCards(advice(current))));
    },
  };
}
