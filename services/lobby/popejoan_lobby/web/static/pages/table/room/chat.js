// Table talk, for seats only.

import { drawScrollingList } from "../../../felt/history.js";
/** @import { TableClient, View } from "../client.js" */
import { $, field, h, onSubmit } from "../../../lib/dom.js";
import { toast } from "../../../lib/toast.js";

/** @param {TableClient} table @returns {View} */
export function chat(table) {
  const box = field("chat-text");
  /** What was last sent, to be given back if it is refused or the link drops first. */
  let sent = "";

  onSubmit("chat-form", () => {
    sent = box.value;
    if (sent.trim()) table.send("say", { text: sent });
    if (table.state === "online") box.value = "";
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
      if (event.type !== "said" || event.seat === undefined) return;
      if (event.seat === table.seat) {
        sent = "";
        // It was given back, but had arrived after all.
        if (box.value.trim() === event.text) box.value = "";
        return;
      }
      const offScreen = $("chat-lines").getBoundingClientRect().bottom > innerHeight;
      if (offScreen || document.querySelector("dialog[open]")) {
        toast(
          h("b", {}, h("bdi", {}, table.position?.name(event.seat)), ": "),
          h("bdi", {}, event.text),
        );
      }
    },

    draw(position) {
      if (table.state === "reconnecting") restoreDraft();
      const { expired, chat } = table.room;
      const open = position.opened.kind === "room" && !expired;
      $("chat").hidden = table.seat === null || !(open || chat.length);
      $("chat-form").hidden = !open;
      const lines = chat.map(({ seat, text }) =>
        h("p", {}, h("b", {}, h("bdi", {}, position.name(seat))), " ", h("bdi", {}, text)),
      );
      drawScrollingList($("chat-lines"), lines);
    },
  };
}
