// The table page: finds its table, and hands it to each view.

import "../../lib/contrast.js";
import { fetchLobby, messageOf } from "../../lib/api.js";
import { button, h } from "../../lib/dom.js";
import { showMessage } from "../../lib/screens.js";
import * as wording from "../../model/wording/room.js";
import { TableClient } from "./client.js";
import { openComputerTable } from "./play/open-computer-table.js";
import { playViews } from "./play/views.js";
import { chat } from "./room/chat.js";
import { fairness } from "./room/fairness.js";
import { joining } from "./room/join.js";
import { notices } from "./room/notices.js";
import { rematch } from "./room/rematch.js";
import { roomPanel } from "./room/room-panel.js";
import { waitingRoom } from "./room/waiting-room.js";

async function findTable() {
  const name = location.pathname.split("/").at(-1) ?? "";
  return name === "new" ? openComputerTable(new URLSearchParams(location.search)) : name;
}

// Another link to the same table differs only in its fragment, so the browser does not reload.
addEventListener("hashchange", () => location.reload());
// A page restored from the back-forward cache has lost its socket, and its state may be stale.
addEventListener("pageshow", (event) => event.persisted && location.reload());

try {
  const [lobby, id] = await Promise.all([fetchLobby(), findTable()]);
  const table = new TableClient(id, lobby);
  const views = [joining, notices, waitingRoom, roomPanel, rematch, chat, fairness, ...playViews];
  table.views = views.map((view) => view(table));
} catch (error) {
  showMessage(
    wording.labels.failed,
    h("p", {}, messageOf(error)),
    button(wording.labels.tryAgain, () => location.reload()),
  );
}
