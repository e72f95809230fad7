// The dialog in which a person corrects their name, before the first deal.

import { askForName } from "../../../lib/ask.js";
import { $, dialog, draw } from "../../../lib/dom.js";
import { describeRefusal } from "../../../model/wording/common.js";

/** @param {TableClient} table @param {string} name */
export function openRename(table, name) {
  askForName(name, (typed) => {
    if (typed.trim() === name) dialog("rename").close();
    else table.send("rename", { name: typed });
  });
}

/** @param {TableClient} table @returns {View} */
export function renaming(table) {
  const box = dialog("rename");
  return {
    onFrame(frame) {
      if (frame.type === "error" && box.open) draw($("rename-error"), describeRefusal(frame));
    },

    onEvent(event) {
      const isRenamed = event.type === "player_changed" && event.seat === table.seat;
      if (isRenamed || event.type === "dressed") box.close();
    },
  };
}
