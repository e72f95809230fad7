// The tables of the latest round, live, or of an earlier round of its evening, each with its replay.

/** @import { Club, Round } from "../../model/api-types.js" */
/** @import { View } from "./client.js" */
/** @import { ClubPage } from "./main.js" */

import { jsonOf, messageOf, request } from "../../lib/api.js";
import { $, draw, field, h } from "../../lib/dom.js";
import { currentTables, latestRound, sitsAt, tablesOf } from "../../model/club.js";
import { t } from "../../model/wording/catalogue.js";
import * as wording from "../../model/wording/club.js";
import { shortList } from "./short-list.js";
import { linksOf, tableCard } from "./table-card.js";

const TABLES_SHOWN = 6;

/** @param {ClubPage} page @returns {View} */
export function rounds({ client, membership }) {
  const pick = shortList($("more-tables"), TABLES_SHOWN, () => client.draw());
  /** The last that was fetched by itself, being too old to come with the club. @type {Round | undefined} */
  let fetched;
  let failure = "";

  const chosen = () => Number(field("round").value);
  const chosenRound = () =>
    [...(client.club?.rounds ?? []), fetched].find((each) => each?.round === chosen());

  field("round").onchange = async () => {
    failure = "";
    client.draw();
    if (!chosen() || chosenRound()) return;
    try {
      const round = await jsonOf(await request(`clubs/${client.id}/rounds/${chosen()}`));
      if (round.round === chosen()) fetched = round;
    } catch (error) {
      failure = messageOf(error);
    }
    client.draw();
  };

  /** @param {Club} club */
  function drawChoices(club) {
    const [latest, wasChosen] = [latestRound(club), chosen()];
    const earlier = Array.from({ length: latest - 1 }, (_, back) => {
      const value = club.round - 1 - back;
      return h("option", { value, "data-key": value }, wording.roundTitle(latest - 1 - back));
    });
    const first = h(
      "option",
      { value: 0, "data-key": 0 },
      t("club-latest-round", { round: latest }),
    );
    draw($("round"), first, earlier);
    const isStillThere = wasChosen > club.round - latest && wasChosen < club.round;
    field("round").value = String(isStillThere ? wasChosen : 0);
    $("round").hidden = latest < 2;
  }

  return (club) => {
    drawChoices(club);
    const earlier = chosenRound();
    const tables = chosen() ? (earlier ? tablesOf(earlier) : []) : currentTables(club);
    const [own, shown] = [membership.me?.member, earlier?.round_of_evening ?? latestRound(club)];
    const cards = pick(tables, (table) => sitsAt(table, own)).map((table) =>
      tableCard(table, shown, { own, links: linksOf(table) }),
    );
    draw($("tables"), cards);
    draw($("round-note"), failure || (!club.round && t("club-no-rounds")));
  };
}
