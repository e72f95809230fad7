// The table page: finds its table, and hands it to each view.

/** @import { View } from "./client.js" */
import "../../lib/contrast.js";
import { drawFelt, scrollCardsIntoView } from "../../felt/felt.js";
import { fetchLobby, messageOf } from "../../lib/api.js";
import { $, button, h } from "../../lib/dom.js";
import { showMessage } from "../../lib/screens.js";
import { TableClient } from "./client.js";
import { alerts } from "./play/alerts.js";
import { autoplay } from "./play/autoplay.js";
import { computerTable, openComputerTable } from "./play/computer-table.js";
import { hand } from "./play/hand.js";
import { hint } from "./play/hint.js";
import { settlement } from "./play/settlement.js";
import { chat } from "./room/chat.js";
import { fairness } from "./room/fairness.js";
import { joining } from "./room/join.js";
import { notices } from "./room/notices.js";
import { people } from "./room/people.js";

/** @param {TableClient} table @returns {View} */
function felt(table) {
  let handScrolledTo = 0;
  return {
    onJoined({ opened }) {
      $("rules").setAttribute("href", `../rules#${opened.game}`);
    },

    draw(position) {
      drawFelt(position, table.turn?.seat, (seat) => {
        if (position.players[seat]?.computer) return undefined;
        if (table.room.hasStandIn(seat, position.hand)) return "stand-in";
        return table.connected.includes(seat) ? undefined : "away";
      });
      table.history.draw();
      if (handScrolledTo === position.hand || !position.counts.some(Boolean)) return;
      handScrolledTo = position.hand;
      requestAnimationFrame(scrollCardsIntoView); // Once the other views have drawn.
    },
  };
}

async function findTable() {
  const name = location.pathname.split("/").at(-1) ?? "";
  return name === "new" ? openComputerTable(new URLSearchParams(location.search)) : name;
}

// Another link to the same table differs only in its fragment, which loads no page by itself.
addEventListener("hashchange", () => location.reload());
// A page that comes back from the browser's history has lost its socket, and maybe much else.
addEventListener("pageshow", (event) => event.persisted && location.reload());

try {
  const [lobby, id] = await Promise.all([fetchLobby(), findTable()]);
  const table = new TableClient(id, lobby);
  const views = [
    joining,
    felt,
    hint,
    hand,
    notices,
    people,
    settlement,
    chat,
    alerts,
    autoplay,
    fairness,
    computerTable,
  ];
  table.views = views.map((view) => view(table));
} catch (error) {
  showMessage(
    "That did not work",
    h("p", {}, messageOf(error)),
    button("Try again", () => location.reload()),
  );
}
