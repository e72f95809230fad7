// Having forced cards played for you. It is a setting of the seat, which the table keeps.

/** @import { Table, View } from "../table.js" */
import { $, field } from "../../../lib/dom.js";
import { prefer, preference } from "../../../lib/keeps.js";

/** @param {Table} table @returns {View} */
export function autoplay(table) {
  const box = field("autoplay");
  box.onchange = () => {
    prefer("autoplay", box.checked ? "on" : "off");
    table.send("autoplay", { on: box.checked });
  };

  const applies = () => table.seat !== null && table.position?.opened.kind === "room";
  const chosen = () => table.company.autoplay.get(table.seat ?? -1);

  return {
    joined(position) {
      const over = table.company.expired || position.winners.length > 0;
      $("autoplay-row").hidden = !applies() || table.company.expired;
      box.checked = chosen() ?? preference("autoplay") !== "off";
      if (applies() && !over && chosen() === undefined) table.send("autoplay", { on: box.checked });
    },

    happened(event) {
      if (event.type === "autoplay_switched" && event.seat === table.seat) box.checked = event.on;
    },
  };
}
