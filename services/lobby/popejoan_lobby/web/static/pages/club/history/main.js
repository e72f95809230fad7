// A club's past: its champions, and any one season, evening or member, which the fragment names.

/** @import { Club, Evening, MembersResults, Season, Seasons, Standing } from "../../../model/api-types.js" */

import "../../../lib/top-bar.js";
import "../../../lib/input.js";
import { jsonOf, messageOf, request } from "../../../lib/api.js";
import { $, button, draw, h, markNames, verbatim } from "../../../lib/dom.js";
import { showMessage, showScreen } from "../../../lib/screens.js";
import { readFragment } from "../../../lib/table-link.js";
import { tablesOf } from "../../../model/club.js";
import { t } from "../../../model/wording/catalogue.js";
import * as general from "../../../model/wording/club.js";
import * as wording from "../../../model/wording/club-history.js";
import { shownName } from "../../../model/wording/common.js";
import { listenToClub } from "../call.js";
import { offerDownloads } from "../downloads.js";
import { standingsTable } from "../standings-table.js";
import { linksOf, tableCard } from "../table-card.js";
import { membersResults } from "./members-results.js";

const id = location.pathname.split("/").at(-2) ?? "";
/** Each answer is kept while the page is open, since a season takes the server a while to read. */
const answers = new Map();

/** @param {string} path */
async function read(path) {
  if (!answers.has(path)) answers.set(path, await jsonOf(await request(`clubs/${id}${path}`)));
  return answers.get(path);
}

async function show() {
  const hash = location.hash;
  const wanted = readFragment(hash);
  /** @type {[Club, Seasons, Evening | 0, MembersResults | 0]} */
  const [club, { seasons }, evening, member] = await Promise.all([
    read(""),
    read("/seasons"),
    Number(wanted.evening) ? read(`/evenings/${Number(wanted.evening)}`) : 0,
    Number(wanted.member) ? read(`/members/${Number(wanted.member)}`) : 0,
  ]);
  // A season that has only just begun has nothing to show, so the page opens at the one before.
  const latest = club.season - Number(club.season_standings?.length === 0);
  /** @type {Season} */
  const season = await read(
    `/seasons/${evening ? evening.season : Number(wanted.season) || latest}`,
  );
  if (hash !== location.hash) return;

  showScreen("club");
  draw($("club-game"), t("club-history-overline"));
  draw($("club-title"), club.title);
  draw($("club-status"), h("a.standalone", { href: `../${id}` }, t("club-history-tonight")));
  drawLists(seasons, season, evening ? evening.evening : undefined);
  draw($("period-rounds"), evening ? roundsOf(evening) : null);
  if (member) {
    const note = member.evenings.length ? wording.career(member.evenings) : undefined;
    const results = membersResults(member, $("period-results").clientWidth);
    drawPeriod(verbatim(shownName(member.name)), note, results);
  } else if (evening) {
    const note = withNames(wording.eveningOutcome(evening), evening.winners);
    drawStandings(wording.eveningTitle(evening), note, evening, `/evenings/${evening.evening}`);
  } else {
    const note = withNames(wording.seasonNote(season), season.champions);
    drawStandings(
      verbatim(general.seasonTitle(season.title)),
      note,
      season,
      `/seasons/${season.season}`,
    );
  }
  if (hash) $("period-title").focus();
}

/** @param {string} sentence @param {string[]} names */
function withNames(sentence, names) {
  const players = names.map((name) => ({ name }));
  return markNames(sentence, players);
}

/** @param {Seasons["seasons"]} seasons @param {Season} shown @param {number} [evening] */
function drawLists(seasons, shown, evening) {
  /** @param {string} href @param {boolean} isShown @param {Child} title @param {string} outcome @param {string[]} winners */
  function item(href, isShown, title, outcome, winners) {
    const words = h("span", { "data-won": winners.length > 0 }, withNames(outcome, winners));
    const link = h("a", { href, "aria-current": isShown && "true" }, h("b", {}, title), words);
    return h("li", {}, link);
  }
  const roll = seasons
    .filter(({ over, champions }) => !over || champions.length)
    .map((each) => {
      const [title, outcome] = [
        verbatim(general.seasonTitle(each.title)),
        wording.seasonOutcome(each),
      ];
      const isShown = each.season === shown.season;
      return item(`#season=${each.season}`, isShown, title, outcome, each.champions);
    });
  const evenings = shown.evenings.map((each) => {
    const [title, outcome] = [wording.eveningTitle(each), wording.eveningOutcome(each)];
    return item(`#evening=${each.evening}`, each.evening === evening, title, outcome, each.winners);
  });
  draw($("seasons"), roll.reverse());
  draw($("season-title"), general.seasonTitle(shown.title));
  draw($("evenings"), evenings.reverse());
  $("no-evenings").hidden = evenings.length > 0;
}

/** @param {Child} title @param {Child} note @param {Child} results @param {string} [path]  Of its files. */
function drawPeriod(title, note, results, path) {
  draw($("period-title"), title);
  draw($("period-note"), note);
  draw($("period-results"), results);
  offerDownloads(id, path);
}

/** @param {Child} title @param {Child} note @param {{standings: Standing[]}} period @param {string} path */
function drawStandings(title, note, { standings }, path) {
  const table = standingsTable(standings, null, ({ member, name }) =>
    h("a", { href: `#member=${member}` }, verbatim(shownName(name))),
  );
  drawPeriod(title, note, table, standings.length ? path : undefined);
}

/** @param {Evening} evening */
function roundsOf({ rounds }) {
  return rounds.flatMap((round) => [
    h("h3", {}, general.roundTitle(round.round_of_evening)),
    h(
      "ul.table-cards",
      {},
      tablesOf(round).map((table) => tableCard(table, table.round, { links: linksOf(table) })),
    ),
  ]);
}

function open() {
  show().catch((error) => {
    const again = button(t("common-try-again"), open);
    showMessage(t("common-failed"), messageOf(error), again);
  });
}

addEventListener("hashchange", open);
open();
listenToClub(id);
