// Starts a table's page: finds its table, and hands it to each view.

import "../../lib/top-bar.js";
import { fetchLobby, messageOf } from "../../lib/api.js";
import { button } from "../../lib/dom.js";
import { showMessage } from "../../lib/screens.js";
import { t } from "../../model/wording/catalogue.js";
import { TableClient } from "./client.js";

/**
 * @param {string | Promise<string>} finding  The table's id.
 * @param {((table: TableClient) => View)[]} views
 */
export async function start(finding, views) {
  // Another link to the same table differs only in its fragment, so the browser does not reload.
  // Nor does it on going back from a table that was reached by `moveOn`.
  addEventListener("popstate", () => location.reload());
  // A page restored from the back-forward cache has lost its socket, and its state may be stale.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  try {
    const [lobby, id] = await Promise.all([fetchLobby(), finding]);
    const table = new TableClient(id, lobby);
    table.views = views.map((view) => view(table));
  } catch (error) {
    showMessage(
      t("common-failed"),
      messageOf(error),
      button(t("common-try-again"), () => location.reload()),
    );
  }
}
