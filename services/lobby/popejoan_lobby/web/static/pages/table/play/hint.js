// At a computer table: what the expert would lead in your place, and why.

import { withCards } from "../../../felt/text.js";
import { $, button, draw, h } from "../../../lib/dom.js";
import { t } from "../../../model/wording/catalogue.js";
import * as wording from "../../../model/wording/felt.js";

/** @param {TableClient} table @returns {View} */
export function hint(table) {
  /** @type {typeof import("../../../model/wording/reasons.js") | undefined} */
  let reasons;

  /** Its wording is fetched only when a hint is asked for. */
  async function ask() {
    table.send("hint", { turn: table.turn?.id });
    reasons ??= await import("../../../model/wording/reasons.js").catch(() => undefined);
    table.draw();
  }

  return {
    draw(position) {
      const { playable, hint: current } = table;
      const wanted = position.opened.kind === "computer" && playable.length > 1 && !current;
      draw($("hint"), wanted && button(t("felt-hint"), ask));
      // Without the wording, the card is still marked in the hand.
      const words = current && reasons?.advice(position, current);
      draw($("hint-result"), words && h("p", {}, withCards(words)));
    },
  };
}
