// A club on a television: nothing on it needs a hand, however many members there are.

/** @import { Club, Member, Standing } from "../../model/api-types.js" */
/** @import { RoundTable } from "../../model/club.js" */

import "../../lib/top-bar.js";
import { storedClub, updateStoredClub } from "../../lib/clubs.js";
import { $, draw, h, verbatim } from "../../lib/dom.js";
import { readFragment } from "../../lib/table-link.js";
import {
  currentTables,
  isEveningOn,
  latestRound,
  membersHere,
  workingInvite,
} from "../../model/club.js";
import { t } from "../../model/wording/catalogue.js";
import * as wording from "../../model/wording/club.js";
import { shownName } from "../../model/wording/common.js";
import { ClubClient } from "./client.js";
import { heading } from "./heading.js";
import { followInvitation } from "./invitation.js";
import { tabKeys, updateTabKeys } from "./keys.js";
import { Pager } from "./pager.js";
import { qrCode } from "./qr-code.js";
import { standingsTable } from "./standings-table.js";
import { tableCard } from "./table-card.js";

const SCREENFUL_TIME = 8000;
const LEADERS = 3;

const client = new ClubClient(location.pathname.split("/").at(-2) ?? "");
const drawCode = qrCode($("invite-code"));
const pagers = {
  room: new Pager($("room"), 0, 2.4),
  evening: new Pager($("evening"), LEADERS, 1.5),
  allTime: new Pager($("all-time"), LEADERS, 1.2),
};
let isPaused = false;
/** The invite that the club has told this screen. @type {string | null} */
let toldInvite = null;

/** The key leaves the address bar, which a whole hall can see. */
function takeKeyFromLink() {
  const { television } = readFragment(location.hash);
  if (television) updateTabKeys({ television }, location.pathname);
}

/** The organiser's comes first, since it still works after the television's has been replaced. */
function ownKey() {
  const stored = storedClub(client.id);
  return stored.organiser ?? tabKeys().television ?? stored.television;
}

/** The tables during an evening, and otherwise the people who have come. @param {Club} club */
function drawRoom(club) {
  const isOn = isEveningOn(club);
  draw($("room-title"), t(isOn ? "club-tables" : "club-who-is-here"));
  $("room-title").classList.toggle("visually-hidden", isOn);
  if (isOn) {
    const tables = currentTables(club);
    const longest = Math.max(
      ...tables.flatMap(({ seats }) => seats.map(({ name }) => name.length)),
    );
    // Among many tables, one long name takes two lines, and does not widen every card.
    const letters = tables.length > 4 ? Math.min(longest, 16) : longest;
    /** @param {RoundTable[]} some */
    const render = (some) =>
      h(
        "ul.table-cards",
        { vars: { letters } },
        some.map((table) => tableCard(table, latestRound(club))),
      );
    pagers.room.draw(tables, render, ".table-card");
  } else {
    /** @param {Member[]} some */
    const render = (some) => {
      const names = some.map(({ member, name }) =>
        h("li", { "data-key": member }, verbatim(shownName(name))),
      );
      return some.length ? h("ul.arrivals", {}, names) : h("p", {}, t("club-nobody-here"));
    };
    // The newest first, so that someone who has just joined sees their name.
    pagers.room.draw(membersHere(club).toReversed(), render, "li");
  }
}

/** @param {Standing[]} standings */
const matchesIn = (standings) => standings.reduce((sum, { matches }) => sum + matches, 0);

/** @param {Club} club */
function drawScreen(club) {
  // A link from 0.2.0 holds an invite, and no key.
  const linked = readFragment(location.hash).invite;
  const invite = workingInvite(
    club,
    [toldInvite ?? [], linked ?? [], storedClub(client.id).invites].flat(),
  );
  const played = (club.season_standings ?? club.standings).filter(({ place }) => place !== null);
  document.title = club.title;
  drawCode(invite && client.link(`#invite=${invite}`));
  $("invitation").hidden = !invite;
  // On a season's first evening, its standings are the same as the evening's.
  $("all-time").hidden = !played.length || matchesIn(played) === matchesIn(club.evening_standings);
  draw(
    $("all-time-title"),
    club.season > 1 ? verbatim(wording.seasonTitle(club.season_title)) : t("club-all-time"),
  );
  $("evening").hidden = !club.evening;
  draw($("evening-title"), wording.eveningTitle(club));
  drawRoom(club);
  pagers.evening.draw(club.evening_standings, standingsTable, "tbody tr");
  pagers.allTime.draw(played, standingsTable, "tbody tr");
}

/** The browser lets go of the lock whenever the page is hidden, and has none over plain HTTP. */
function keepAwake() {
  navigator.wakeLock?.request().catch(() => {});
}

takeKeyFromLink();
followInvitation(client, ownKey, ({ invite, television }) => {
  toldInvite = invite;
  updateStoredClub(client.id, { television });
});
client.pollsFast = true;
client.views = [heading, drawScreen];
setInterval(() => {
  if (isPaused) return;
  for (const pager of Object.values(pagers)) pager.turn();
  client.draw();
}, SCREENFUL_TIME);
$("pause").onclick = () => {
  isPaused = !isPaused;
  draw($("pause"), t(isPaused ? "club-resume" : "common-pause"));
};
$("full-screen").hidden = !document.fullscreenEnabled;
$("full-screen").onclick = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
$("back").setAttribute("href", `../${client.id}`);
addEventListener("resize", () => client.draw());
addEventListener("storage", () => client.draw());
document.addEventListener("visibilitychange", keepAwake);
keepAwake();
