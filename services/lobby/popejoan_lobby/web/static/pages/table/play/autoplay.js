// The switch that has forced cards played for you. The server stores it for each seat.

import { $, draw, field } from "../../../lib/dom.js";
import { preference, setPreference } from "../../../lib/storage.js";
import { t } from "../../../model/wording/catalogue.js";

/** @param {TableClient} table @returns {View} */
export function autoplay(table) {
  const box = field("autoplay");
  box.onchange = () => {
    setPreference("autoplay", box.checked ? "on" : "off");
    table.send("autoplay", { on: box.checked });
  };

  const applies = () =>
    table.seat !== null && table.position?.opened.kind === "room" && !table.position.isQuickPlay;
  const chosen = () => table.room.autoplay.get(table.seat ?? -1);

  return {
    onJoined() {
      draw($("autoplay-label"), t("felt-autoplay", { seconds: table.waits.autoplay / 1000 }));
      $("autoplay-row").hidden = !applies() || table.room.expired;
      box.checked = chosen() ?? preference("autoplay") !== "off";
      if (applies() && !table.isOver && chosen() === undefined)
        table.send("autoplay", { on: box.checked });
    },

    onEvent(event) {
      if (event.type === "autoplay_switched" && event.seat === table.seat) box.checked = event.on;
    },
  };
}
