// The standings, for the evening, the season or all time.

/** @import { View } from "./client.js" */
/** @import { ClubPage } from "./main.js" */

import { siteUrl } from "../../lib/api.js";
import { $, button, draw, verbatim } from "../../lib/dom.js";
import { t } from "../../model/wording/catalogue.js";
import * as wording from "../../model/wording/club.js";
import { offerDownloads } from "./downloads.js";
import { shortList } from "./short-list.js";
import { standingsTable } from "./standings-table.js";

const ROWS_SHOWN = 16;

/** @param {ClubPage} page @returns {View} */
export function standings({ client, membership }) {
  const pick = shortList($("more-standings"), ROWS_SHOWN, () => client.draw());
  let chosen = 0;

  return (club) => {
    const { evening, evening_standings, season, season_title, season_standings } = club;
    const periods = [
      { title: wording.eveningTitle(club), path: `/evenings/${evening}`, rows: evening_standings },
      { title: t("club-this-season"), path: `/seasons/${season}`, rows: season_standings },
      { title: t("club-all-time"), path: "", rows: club.standings },
    ];
    const tabs = periods.map(({ title, rows }, index) => {
      const choose = () => {
        chosen = index;
        client.draw();
      };
      return rows && button(title, choose, { "aria-pressed": String(index === chosen) });
    });
    const [rows, own] = [periods[chosen].rows ?? [], membership.me?.member];
    draw($("periods"), tabs);
    draw($("season-name"), chosen === 1 && verbatim(wording.seasonTitle(season_title)));
    draw(
      $("standings-table"),
      standingsTable(
        pick(rows, ({ member }) => member === own),
        own,
      ),
    );
    offerDownloads(client.id, rows.length ? periods[chosen].path : undefined);
    $("scoreboard").setAttribute("href", siteUrl(`c/${client.id}/tv`));
    $("history").setAttribute("href", siteUrl(`c/${client.id}/history`));
    $("own-results").setAttribute("href", siteUrl(`c/${client.id}/history#member=${own}`));
    $("history").hidden = !evening;
    $("own-results").hidden = !evening || !own;
  };
}
