// The page of a new computer table. It loads nothing that only a room needs.

import { showMessage, showScreen } from "../../lib/screens.js";
import { storedTable } from "../../lib/storage.js";
import { t } from "../../model/wording/catalogue.js";
import { DEFAULT_NAME, describeRefusal } from "../../model/wording/common.js";
import { notices } from "./notices.js";
import { computerTable } from "./play/computer-table.js";
import { shuffleNotices } from "./play/fairness.js";
import { openComputerTable } from "./play/open-computer-table.js";
import { playViews } from "./play/views.js";
import { start } from "./start.js";

/** @param {TableClient} table @returns {View} */
function sitting(table) {
  table.join(storedTable(table.id).tickets[0]);
  return {
    onJoinRefused(refusal) {
      const { ticket } = table;
      const name = DEFAULT_NAME;
      // The name that the browser remembers may be one that the server no longer takes.
      if (refusal.code === "bad_name" && ticket && ticket.name !== name)
        table.join({ ...ticket, name });
      else showMessage(t("common-failed"), describeRefusal(refusal));
    },
    draw: () => showScreen("felt"),
  };
}

start(openComputerTable(new URLSearchParams(location.search)), [
  sitting,
  (table) => notices(table, shuffleNotices),
  ...playViews,
  computerTable,
]);
