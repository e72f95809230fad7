// Having forced cards played for you. It is a setting of the seat, which the table keeps.

/** @import { TableClient, View } from "../client.js" */
import { $, field } from "../../../lib/dom.js";
import { preference, setPreference } from "../../../lib/storage.js";

/** @param {TableClient} table @returns {View} */
export function autoplay(table) {
  const box = field("autoplay");
  box.onchange = () => {
    setPreference("autoplay", box.checked ? "on" : "off");
    table.send("autoplay", { on: box.checked });
  };

  const applies = () => table.seat !== null && table.position?.opened.kind === "room";
  const chosen = () => table.room.autoplay.get(table.seat ?? -1);

  return {
    onJoined(position) {
      const over = table.room.expired || position.winners.length > 0;
      $("autoplay-row").hidden = !applies() || table.room.expired;
      box.checked = chosen() ?? preference("autoplay") !== "off";
      if (applies() && !over && chosen() === undefined) table.send("autoplay", { on: box.checked });
    },

    onEvent(event) {
      if (event.type === "autoplay_switched" && event.seat === table.seat) box.checked = event.on;
    },
  };
}
