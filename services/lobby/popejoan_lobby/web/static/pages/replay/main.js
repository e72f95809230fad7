// The replay page: fetches a table's log or opens a saved one, and has the server audit it.

/** @import { Verdict } from "../../model/game-types.js" */
/** @import { TableEvent } from "../../model/table-types.js" */

import "../../lib/contrast.js";
import { fetchLobby, messageOf, request, siteUrl } from "../../lib/api.js";
import { $, draw, field, h } from "../../lib/dom.js";
import { showMessage } from "../../lib/screens.js";
import { showLink } from "../../lib/share.js";
import { Timeline } from "../../model/timeline.js";
import * as wording from "../../model/wording/replay.js";
import { ReplayControls } from "./controls.js";

/** @type {ReplayControls | undefined} */
let controls;

/** @param {Blob} log @param {string} [table]  Only for a log that this server keeps. */
async function open(log, table) {
  const [lobby, response] = await Promise.all([fetchLobby(), request("audits", log)]);
  /** @type {{verdict: Verdict, events: TableEvent[]}} */
  const { verdict, events } = await response.json();
  controls?.pause();
  if (!events.some(({ type }) => type === "dealt")) {
    const why = verdict.fault ? wording.describeVerdict(verdict) : wording.labels.emptyReason;
    return showMessage(wording.labels.empty, h("p", {}, why));
  }

  const name = log instanceof File ? log.name : `${table}.jsonl`;
  const quoted = /^\w[\w.-]*$/.test(name) ? name : `'./${name.replaceAll("'", "'\\''")}'`;
  draw(
    $("verdict"),
    h("p.verdict", { "data-sound": String(!verdict.fault) }, wording.describeVerdict(verdict)),
  );
  draw(
    $("notices"),
    verdict.fault && h("div.notice", {}, h("p", {}, wording.stopsBefore(verdict.fault.n))),
  );
  draw($("command"), `popejoan verify ${table ? siteUrl(`t/${table}`) : quoted}`);
  $("download").setAttribute("href", URL.createObjectURL(log));
  $("download").setAttribute("download", name);
  $("download").hidden = $("link").hidden = !table;
  $("link").onclick = () =>
    showLink({
      title: wording.labels.link,
      url: `${lobby.site}/r/${table}#${controls?.fragment}`,
    });

  controls = new ReplayControls(new Timeline(events, lobby));
  controls.goToFragment(table ? location.hash.slice(1) : "");
}

/** @param {() => Promise<void>} attempt */
async function showingErrors(attempt) {
  try {
    await attempt();
  } catch (error) {
    controls?.pause();
    showMessage(wording.labels.failed, h("p", {}, messageOf(error)));
  }
}

addEventListener("hashchange", () => controls?.goToFragment(location.hash.slice(1)));
for (const opener of document.querySelectorAll("[data-opens-a-log]")) {
  opener.addEventListener("click", () => field("file").click());
}
field("file").onchange = () => {
  const file = field("file").files?.[0];
  if (file) showingErrors(() => open(file));
  field("file").value = "";
};

const table = location.pathname.split("/").at(-1);
if (table === "open") {
  showMessage(wording.labels.openTitle, h("p", {}, wording.labels.openText));
} else {
  showingErrors(async () => open(await (await request(`tables/${table}/log`)).blob(), table));
}
