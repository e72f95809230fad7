// The tables of the latest round, live, or of any earlier round, each with its replay.

/** @import { RoundTable } from "../../model/club.js" */
/** @import { Club, Round } from "../../model/api-types.js" */
/** @import { View } from "./client.js" */
/** @import { ClubPage } from "./main.js" */

import { jsonOf, messageOf, request, siteUrl } from "../../lib/api.js";
import { $, draw, field, h } from "../../lib/dom.js";
import { currentTables, isInPlay, sitsAt } from "../../model/club.js";
import * as wording from "../../model/wording/club.js";
import { actionOn } from "../../model/wording/common.js";
import { shortList } from "./short-list.js";
import { tableCard } from "./table-card.js";

const { labels } = wording;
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
  function drawChoices({ round: latest }) {
    const earlier = Array.from({ length: latest - 1 }, (_, index) => latest - 1 - index);
    draw(
      $("round"),
      h("option", { value: 0, "data-key": 0 }, wording.latestRound(latest)),
      earlier.map((round) =>
        h("option", { value: round, "data-key": round }, wording.roundTitle(round)),
      ),
    );
    $("round").hidden = latest < 2;
  }

  return (club) => {
    const wasChosen = field("round").value;
    drawChoices(club);
    if (Number(wasChosen) && Number(wasChosen) < club.round) field("round").value = wasChosen;
    const earlier = chosenRound();
    const tables = chosen()
      ? (earlier?.tables.map((table) => ({ ...table, round: earlier.round })) ?? [])
      : currentTables(club);
    const own = membership.me?.member;
    const cards = pick(tables, (table) => sitsAt(table, own)).map((table) =>
      tableCard(table, chosen() || club.round, { own, links: linksOf(table) }),
    );
    draw($("tables"), cards);
    draw(
      $("round-note"),
      failure || (earlier ? wording.roundDate(earlier) : !club.round && labels.noRounds),
    );
  };
}

/** @param {RoundTable} table */
function linksOf(table) {
  const title = wording.tableTitle(table.number, table.round);
  /** @param {string} label @param {string} path */
  const link = (label, path) =>
    h(
      "a.standalone",
      { href: siteUrl(path), "aria-label": actionOn(label, title), "data-key": path },
      label,
    );
  const links = table.replays.map((room, index, all) =>
    link(all.length > 1 ? wording.replayPart(index + 1) : labels.replay, `r/${room}`),
  );
  if (isInPlay(table) && table.table) links.unshift(link(labels.watch, `t/${table.table}#watch`));
  if (table.status === "finished" && table.table)
    links.push(link(labels.review, `review/${table.table}`));
  return h("p.links", {}, links.length ? links : labels.noReplay);
}
