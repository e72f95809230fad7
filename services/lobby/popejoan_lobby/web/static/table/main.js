// The table page: finds its table, and hands it to each view.

/** @import { View } from "./table.js" */
import "../contrast.js";
import { describeLobby, messageOf } from "../api.js";
import { $, button, h } from "../dom.js";
import { bringCardsIntoSight, drawFelt } from "../felt/felt.js";
import { showMessage } from "../screens.js";
import { alerts } from "./alerts.js";
import { autoplay } from "./autoplay.js";
import { chat } from "./chat.js";
import { computerTable, openComputerTable } from "./computer-table.js";
import { door } from "./door.js";
import { fairness } from "./fairness.js";
import { hand } from "./hand.js";
import { hint } from "./hint.js";
import { notices } from "./notices.js";
import { people } from "./people.js";
import { settlement } from "./settlement.js";
import { Table } from "./table.js";

/** @param {Table} table @returns {View} */
function felt(table) {
  let handInSight = 0;
  return {
    joined({ opened }) {
      $("rules").setAttribute("href", `../rules#${opened.game}`);
    },

    draw(position) {
      drawFelt(position, table.turn?.seat, (seat) => {
        if (position.players[seat]?.computer) return undefined;
        if (table.company.isCovered(seat, position.hand)) return "stand-in";
        return table.connected.includes(seat) ? undefined : "away";
      });
      table.history.draw();
      if (handInSight === position.hand || !position.counts.some(Boolean)) return;
      handInSight = position.hand;
      requestAnimationFrame(bringCardsIntoSight); // Once the other views have drawn.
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
  const [lobby, id] = await Promise.all([describeLobby(), findTable()]);
  const table = new Table(id, lobby);
  const views = [
    door,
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
