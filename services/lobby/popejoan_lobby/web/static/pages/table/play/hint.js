// At a computer table: what the expert would lead in your place, and what each lead is worth.

import { cardChip } from "../../../felt/card.js";
/** @import { Frame } from "../../../model/types.js" */
/** @import { TableClient, View } from "../client.js" */
import { $, button, draw, h } from "../../../lib/dom.js";
import { cardName, formatNumber } from "../../../model/wording/format.js";

/** @param {TableClient} table @returns {View} */
export function hint(table) {
  /** @param {Extract<Frame, {type: "hint"}>} hint */
  function advice({ card, worth }) {
    const ranked = Object.entries(worth ?? {}).sort(([, a], [, b]) => b - a);
    return [
      h(
        "p",
        {},
        `The expert would lead the ${cardName(card)}. The counters that it expects from each lead:`,
      ),
      h(
        "ul",
        {},
        ranked.map(([each, counters]) =>
          h(
            "li",
            {},
            cardChip(each),
            ` ${counters >= 0 ? "+" : ""}${formatNumber(counters.toFixed(1))}`,
          ),
        ),
      ),
    ];
  }

  return {
    onFrame(frame) {
      if (frame.type === "hint") table.hint = frame;
    },

    draw(position) {
      const { turn, playable, hint: given } = table;
      const current = given?.turn === turn?.id ? given : undefined;
      const wanted = position.opened.kind === "computer" && playable.length > 1 && !current;
      draw($("hint"), wanted && button("Hint", () => table.send("hint", { turn: turn?.id })));
      draw($("hint-result"), current && advice(current));
    },
  };
}
