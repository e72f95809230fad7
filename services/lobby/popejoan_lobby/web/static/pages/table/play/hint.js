// At a computer table: what the expert would lead in your place, and what each lead is worth.

/** @import { Hint } from "../../../model/game-types.js" */
/** @import { TableClient, View } from "../client.js" */

import { cardChip } from "../../../felt/card.js";
import { $, button, draw, h } from "../../../lib/dom.js";
import * as wording from "../../../model/wording/felt.js";
import { formatNumber } from "../../../model/wording/format.js";

/** @param {TableClient} table @returns {View} */
export function hint(table) {
  /** @param {Hint} hint */
  function hintResult({ card, worth }) {
    const ranked = Object.entries(worth ?? {}).sort(([, a], [, b]) => b - a);
    return [
      h("p", {}, wording.hintIntro(card)),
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
    draw(position) {
      const { turn, playable, hint: current } = table;
      const wanted = position.opened.kind === "computer" && playable.length > 1 && !current;
      draw(
        $("hint"),
        wanted && button(wording.labels.hint, () => table.send("hint", { turn: turn?.id })),
      );
      draw($("hint-result"), current && hintResult(current));
    },
  };
}
