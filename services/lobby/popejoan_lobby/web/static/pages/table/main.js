// The page of a table that exists already.

import { notices } from "./notices.js";
import { shuffleNotices } from "./play/fairness.js";
import { playViews } from "./play/views.js";
import { chat } from "./room/chat.js";
import { clubLoader } from "./room/club-loader.js";
import { Joining } from "./room/join.js";
import { links } from "./room/links.js";
import { noticeAlerts, roomNotices } from "./room/notices.js";
import { renaming } from "./room/rename.js";
import { roomPanel } from "./room/room-panel.js";
import { waitingRoom } from "./room/waiting-room.js";
import { start } from "./start.js";

/** A room has no use for a computer table's controls. @param {TableClient} table @returns {View} */
function computerTableLoader(table) {
  /** @type {View | undefined} */
  let view;
  return {
    async onJoined(position) {
      if (view || position.opened.kind !== "computer") return;
      // If they cannot be loaded, the settlement still leads to the next deal.
      const loaded = await import("./play/computer-table.js").catch(() => undefined);
      if (view || !loaded) return;
      view = loaded.computerTable(table);
      table.views.push(view);
      view.onJoined?.(position);
      table.draw();
    },
  };
}

start(location.pathname.split("/").at(-1) ?? "", [
  (table) => new Joining(table),
  clubLoader,
  links,
  noticeAlerts,
  (table) => notices(table, shuffleNotices, roomNotices),
  waitingRoom,
  roomPanel,
  renaming,
  chat,
  ...playViews,
  computerTableLoader,
]);
