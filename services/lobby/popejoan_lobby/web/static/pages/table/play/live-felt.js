// The felt and the history at a live table.

/** @import { TableClient, View } from "../client.js" */

import { drawFelt, drawHistory, scrollCardsIntoView } from "../../../felt/felt.js";
import { $ } from "../../../lib/dom.js";

/** @param {TableClient} table @returns {View} */
export function liveFelt(table) {
  let handScrolledTo = 0;
  return {
    onJoined({ opened }) {
      $("rules").setAttribute("href", `../rules#${opened.game}`);
    },

    draw(position) {
      drawFelt(position, table.turn?.seat, (seat) => {
        if (position.players[seat]?.computer) return undefined;
        if (table.room.hasStandIn(seat, position.hand)) return "stand-in";
        return table.connected.includes(seat) ? undefined : "away";
      });
      drawHistory(table.history);
      if (handScrolledTo === position.hand || !position.counts.some(Boolean)) return;
      handScrolledTo = position.hand;
      requestAnimationFrame(scrollCardsIntoView); // Once the other views have drawn.
    },
  };
}
