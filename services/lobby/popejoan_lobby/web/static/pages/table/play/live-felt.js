// The felt, the news and the history at a live table.

import { drawFelt, drawHistory, scrollCardsIntoView } from "../../../felt/felt.js";
import { withCardsAndNames } from "../../../felt/text.js";
import { $, draw, h } from "../../../lib/dom.js";
import { isWin } from "../../../model/news.js";
import { tableName } from "../../../model/wording/common.js";
import { describeNews } from "../../../model/wording/news.js";

const NEWS_SHOWN = 3;

/** @param {TableClient} table @returns {View} */
export function liveFelt(table) {
  let handScrolledTo = 0;
  return {
    onJoined({ opened }) {
      $("rules").setAttribute("href", `../rules#${opened.game}`);
    },

    draw(position) {
      /** @param {number} seat */
      const presenceOf = (seat) => {
        if (position.players[seat]?.computer) return undefined;
        if (table.hasStandIn(seat, position.hand)) return "stand-in";
        return table.connected.includes(seat) ? undefined : "away";
      };
      drawFelt(position, table.turn?.seat, presenceOf, tableName(table));
      drawHistory(table.history, position);
      const news = table.history.news.slice(-NEWS_SHOWN).map((item) => {
        const words = describeNews(position, item);
        const attributes = { "data-key": `${position.hand} ${words}`, "data-won": isWin(item) };
        return h("li", attributes, withCardsAndNames(words, position));
      });
      draw($("news"), news.reverse());
      if (handScrolledTo === position.hand || !position.counts.some(Boolean)) return;
      handScrolledTo = position.hand;
      requestAnimationFrame(scrollCardsIntoView); // Once the other views have drawn.
    },
  };
}
