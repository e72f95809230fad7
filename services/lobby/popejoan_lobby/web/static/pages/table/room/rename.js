// The dialog in which a person corrects their name, before the first deal.

/** @import { TableClient, View } from "../client.js" */

import { $, dialog, draw, field, onSubmit } from "../../../lib/dom.js";

/** @param {string} name */
export function openRename(name) {
  field("new-name").value = name;
  draw($("rename-error"));
  dialog("rename").showModal();
}

/** @param {TableClient} table @returns {View} */
export function renaming(table) {
  const box = dialog("rename");
  $("rename-cancel").onclick = () => box.close();
  onSubmit("rename-form", () => {
    const name = field("new-name").value;
    if (name.trim() === table.ticket?.name) box.close();
    else table.send("rename", { name });
  });

  return {
    onFrame(frame) {
      if (frame.type === "error" && box.open) draw($("rename-error"), frame.message);
    },

    onEvent(event) {
      const isRenamed = event.type === "player_changed" && event.seat === table.seat;
      if (isRenamed || event.type === "dressed") box.close();
    },
  };
}
