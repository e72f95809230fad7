// Chat, for seats only.

/** @import { TableClient, View } from "../client.js" */

import { $, drawScrollingList, field, h, onSubmit } from "../../../lib/dom.js";
import { toast } from "../../../lib/toast.js";
import { playerName } from "../../../model/wording/common.js";

/** @param {TableClient} table @returns {View} */
export function chat(table) {
  const box = field("chat-text");
  /** What was last sent, to put back in the box if it is refused or the connection drops. */
  let sent = "";

  onSubmit("chat-form", () => {
    sent = box.value;
    if (sent.trim()) table.send("say", { text: sent });
    if (table.connection === "online") box.value = "";
  });

  function restoreDraft() {
    box.value ||= sent;
    sent = "";
  }

  return {
    onFrame(frame) {
      if (frame.type === "error" && frame.code === "bad_text") restoreDraft();
    },

    onEvent(event) {
      if (event.type !== "said" || event.seat === undefined || !table.position) return;
      if (event.seat === table.seat) {
        sent = "";
        // The text was put back in the box, but the server did receive it.
        if (box.value.trim() === event.text) box.value = "";
        return;
      }
      const offScreen = $("chat-lines").getBoundingClientRect().bottom > innerHeight;
      if (offScreen || document.querySelector("dialog[open]")) {
        toast(
          h("b", {}, h("bdi", {}, playerName(table.position, event.seat)), ": "),
          h("bdi", {}, event.text),
        );
      }
    },

    draw(position) {
      if (table.connection === "reconnecting") restoreDraft();
      const { expired, chat } = table.room;
      const open = position.opened.kind === "room" && !expired;
      $("chat").hidden = table.seat === null || !(open || chat.length);
      $("chat-form").hidden = !open;
      const lines = chat.map(({ seat, text }) =>
        h("p", {}, h("b", {}, h("bdi", {}, playerName(position, seat))), " ", h("bdi", {}, text)),
      );
      drawScrollingList($("chat-lines"), lines);
    },
  };
}
