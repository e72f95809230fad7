// Chat, for seats only.

/** @import { Occupant } from "../../../model/room-state.js" */

import { $, draw, drawScrollingList, field, h, onSubmit, verbatim } from "../../../lib/dom.js";
import { restoreDraft } from "../../../lib/drafts.js";
import { newToken, storedTable, updateStoredTable } from "../../../lib/storage.js";
import { toast } from "../../../lib/toast.js";
import { ChatOutbox } from "../../../model/chat-outbox.js";
import { t } from "../../../model/wording/catalogue.js";
import { shownName } from "../../../model/wording/common.js";

/** @param {TableClient} table @param {Occupant | undefined} occupant */
export function isMuted({ id }, occupant) {
  const { muted = [] } = storedTable(id);
  return Boolean(occupant?.names.some((name) => muted.includes(name)));
}

/** @param {TableClient} table @param {Occupant} occupant @param {boolean} on */
export function setMuted(table, { names }, on) {
  updateStoredTable(table.id, (record) => {
    const others = (record.muted ?? []).filter((name) => !names.includes(name));
    record.muted = on ? [...others, ...names] : others;
  });
  table.draw();
}

/** @param {TableClient} table @returns {View} */
export function chat(table) {
  const box = field("chat-text");
  const outbox = new ChatOutbox();
  /** The viewer's own lines, by id, until the log shows them. @type {Map<string, string>} */
  const unshown = new Map();

  restoreDraft("chat-form");
  onSubmit("chat-form", () => {
    const line = { id: newToken(), text: box.value };
    box.value = "";
    if (!line.text.trim()) return;
    outbox.add(line);
    unshown.set(line.id, line.text);
    table.draw();
  });

  return {
    onFrame(frame) {
      const refused = outbox.receive(frame);
      if (!refused) return;
      unshown.delete(refused.id);
      box.value = `${box.value} ${refused.text}`.trim();
    },

    onEvent(event) {
      const line = table.room.chat.at(-1);
      if (event.type !== "said" || !event.text || !line) return;
      if (event.seat === table.seat || isMuted(table, line.speaker)) return;
      const offScreen = $("chat-lines").getBoundingClientRect().bottom > innerHeight;
      if (offScreen || document.querySelector("dialog[open]")) {
        const speaker = h("b", {}, verbatim(shownName(line.speaker.name)), ": ");
        toast(h("span.excerpt", {}, speaker, verbatim(line.text)));
      }
    },

    draw(position) {
      const next = table.connection === "online" && outbox.next();
      if (next) table.send("say", next);
      const { expired, rematch, chat } = table.room;
      const open = position.opened.kind === "room" && !expired;
      $("chat").hidden = table.seat === null || !(open || chat.length);
      $("chat-form").hidden = !open || Boolean(rematch);
      draw($("chat-moved"), rematch && t("people-talk-has-moved"));
      for (const { id } of chat) unshown.delete(id ?? "");
      const { muted = [] } = storedTable(table.id);
      const said = chat
        .filter(({ speaker }) => !speaker.names.some((name) => muted.includes(name)))
        .map(({ speaker, text }) =>
          h("p", {}, h("b", {}, verbatim(shownName(speaker.name))), " ", verbatim(text)),
        );
      const sending = [...unshown.values()].map((text) =>
        h("p.aside", {}, verbatim(text), " ", h("i", {}, t("people-sending"))),
      );
      drawScrollingList($("chat-lines"), [...said, ...sending]);
    },
  };
}
