// A club on a television: nothing on it needs a hand, however many members there are.

/** @import { Club, Member } from "../../model/api-types.js" */
/** @import { RoundTable } from "../../model/club.js" */

import "../../lib/contrast.js";
import { storedClub } from "../../lib/clubs.js";
import { $, draw, h, verbatim } from "../../lib/dom.js";
import { readFragment } from "../../lib/table-link.js";
import { currentTables, isEveningOn, membersHere, workingInvite } from "../../model/club.js";
import * as wording from "../../model/wording/club.js";
import { ClubClient } from "./client.js";
import { heading } from "./heading.js";
import { Pager } from "./pager.js";
import { qrCode } from "./qr-code.js";
import { standingsTable } from "./standings-table.js";
import { tableCard } from "./table-card.js";

const SCREENFUL_TIME = 8000;
const LEADERS = 3;

const { labels } = wording;
const client = new ClubClient(location.pathname.split("/").at(-2) ?? "");
const drawCode = qrCode($("invite-code"));
const pagers = {
  room: new Pager($("room")),
  evening: new Pager($("evening"), LEADERS),
  allTime: new Pager($("all-time"), LEADERS),
};
let isPaused = false;

/** The tables during an evening, and otherwise the people who have come. @param {Club} club */
function drawRoom(club) {
  const isOn = isEveningOn(club);
  draw($("room-title"), isOn ? labels.tables : labels.whoIsHere);
  $("room-title").classList.toggle("visually-hidden", isOn);
  if (isOn) {
    const tables = currentTables(club);
    /** @param {RoundTable[]} some */
    const render = (some) =>
      h(
        "ul.table-cards",
        { "data-many": tables.length > 4 },
        some.map((table) => tableCard(table, club.round)),
      );
    pagers.room.draw(tables, render, ".table-card");
  } else {
    /** @param {Member[]} some */
    const render = (some) => {
      const names = some.map(({ member, name }) => h("li", { "data-key": member }, verbatim(name)));
      return some.length ? h("ul.arrivals", {}, names) : h("p", {}, labels.nobodyHere);
    };
    // The newest first, so that someone who has just joined sees their name.
    pagers.room.draw(membersHere(club).toReversed(), render, "li");
  }
}

/** @param {Club} club */
function drawScreen(club) {
  const invites = [readFragment(location.hash).invite ?? [], storedClub(client.id).invites].flat();
  const invite = workingInvite(club, invites);
  const played = club.standings.filter(({ place }) => place !== null);
  document.title = club.title;
  drawCode(invite && client.link(`#invite=${invite}`));
  $("invitation").hidden = !invite;
  // Until the second evening, all time is the same as the evening.
  $("all-time").hidden = club.evening < 2;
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

client.pollsFast = true;
client.views = [heading, drawScreen];
setInterval(() => {
  if (isPaused) return;
  for (const pager of Object.values(pagers)) pager.turn();
  client.draw();
}, SCREENFUL_TIME);
$("pause").onclick = () => {
  isPaused = !isPaused;
  draw($("pause"), isPaused ? labels.resume : labels.pause);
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
