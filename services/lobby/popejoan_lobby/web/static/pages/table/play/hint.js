// At a computer table: what the expert would lead in your place, and why.

/** @import { HintFrame } from "../../../model/api-types.js" */
/** @import { TableClient, View } from "../client.js" */

import { withCards } from "../../../felt/text.js";
import { $, button, draw, h } from "../../../lib/dom.js";
import * as wording from "../../../model/wording/felt.js";
import { expertWouldLead, explain } from "../../../model/wording/reasons.js";

/** @param {TableClient} table @returns {View} */
export function hint(table) {
  return {
    draw(position) {
      const { turn, playable, hint: current } = table;
      const wanted = position.opened.kind === "computer" && playable.length > 1 && !current;
      draw(
        $("hint"),
        wanted && button(wording.labels.hint, () => table.send("hint", { turn: turn?.id })),
      );
      draw($("hint-result"), current && advice(current));
    },
  };
}

/** @param {HintFrame} hint */
function advice({ card, reason }) {
  return h("p", {}, withCards(expertWouldLead(card)), " ", reason && withCards(explain(reason)));
}
