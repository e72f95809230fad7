// The standings, for the evening or for all time.

/** @import { View } from "./client.js" */
/** @import { ClubPage } from "./main.js" */

import { siteUrl } from "../../lib/api.js";
import { $, draw } from "../../lib/dom.js";
import * as wording from "../../model/wording/club.js";
import { shortList } from "./short-list.js";
import { standingsTable } from "./standings-table.js";

const ROWS_SHOWN = 16;

/** @param {ClubPage} page @returns {View} */
export function standings({ client, membership }) {
  const pick = shortList($("more-standings"), ROWS_SHOWN, () => client.draw());
  let isAllTime = false;

  for (const id of ["show-evening", "show-all-time"]) {
    $(id).onclick = () => {
      isAllTime = id === "show-all-time";
      client.draw();
    };
  }

  return (club) => {
    const all = isAllTime ? club.standings : club.evening_standings;
    const own = membership.me?.member;
    draw($("show-evening"), wording.eveningTitle(club));
    $("show-evening").setAttribute("aria-pressed", String(!isAllTime));
    $("show-all-time").setAttribute("aria-pressed", String(isAllTime));
    const rows = pick(all, ({ member }) => member === own);
    draw($("standings-table"), standingsTable(rows, own));
    const file = isAllTime ? "standings.csv" : "evening.csv";
    $("download").setAttribute("href", siteUrl(`api/clubs/${client.id}/${file}`));
    $("download").hidden = !all.length;
    $("scoreboard").setAttribute("href", siteUrl(`c/${client.id}/tv`));
  };
}
