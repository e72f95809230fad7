// The button that asks for a rematch, or joins the one that has been called.

/** @import { TableClient } from "../client.js" */

import { button } from "../../../lib/dom.js";
import { labels } from "../../../model/wording/room.js";

/** @param {TableClient} table */
export function rematchButton(table) {
  const ask = () => {
    table.wantsRematch = true;
    table.sendReliably("rematch");
  };
  return button(table.room.rematch ? labels.joinRematch : labels.rematch, ask, {
    class: "primary",
  });
}
