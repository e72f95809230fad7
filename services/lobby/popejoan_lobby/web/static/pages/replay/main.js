// The replay page: fetches a table's log or opens a saved one, and has the server audit it.

/** @import { Verdict } from "../../model/api-types.js" */

import "../../lib/top-bar.js";
import "../../lib/input.js";
import {
  blobOf,
  failAsUnreachable,
  fetchLobby,
  jsonOf,
  mayPass,
  messageOf,
  request,
  siteUrl,
} from "../../lib/api.js";
import { $, button, draw, field } from "../../lib/dom.js";
import { showMessage } from "../../lib/screens.js";
import { showLink } from "../../lib/share.js";
import { readReplayLink } from "../../model/links.js";
import { Timeline } from "../../model/timeline.js";
import { t } from "../../model/wording/catalogue.js";
import { shortLived } from "../../model/wording/common.js";
import * as wording from "../../model/wording/replay.js";
import { listenToClubOf } from "../club/call.js";
import { ReplayControls } from "./controls.js";
import { drawVerdicts } from "./verdicts.js";

// Safari refuses a page that rewrites its address many times a second.
const ADDRESS_DELAY = 150;

/** @type {ReplayControls | undefined} */
let controls;
let addressTimer = 0;
/** Counts the logs asked for, so that a slow answer does not replace a later one. */
let attempts = 0;

/** @param {File | string} source  A saved log, or the id of a table that this server keeps. */
async function open(source) {
  const attempt = ++attempts;
  controls?.close();
  controls = undefined;
  clearTimeout(addressTimer);
  draw($("notices"));
  showMessage(t("replay-opening"));
  try {
    const log = source instanceof File ? source : await fetchLog(source);
    const [lobby, response] = await Promise.all([fetchLobby(), request("audits", log)]);
    const audit = { ...(await jsonOf(response)), text: await log.text() };
    if (attempt === attempts) show(lobby, audit, log, source);
  } catch (error) {
    if (attempt !== attempts) return;
    showMessage(
      t("replay-failed"),
      messageOf(error),
      mayPass(error) && button(t("common-try-again"), () => open(source)),
    );
  }
}

/** @param {string} table */
async function fetchLog(table) {
  const log = await blobOf(await request(`tables/${table}/log`));
  // A Wi-Fi network's login page comes as an answer like any other.
  return (await log.slice(0, 1).text()) === "{" ? log : failAsUnreachable();
}

/**
 * @param {Lobby} lobby
 * @param {{verdict: Verdict, events: TableEvent[], text: string}} audit
 * @param {Blob} log
 * @param {File | string} source
 */
function show(lobby, { verdict, events, text }, log, source) {
  if (!events.some(({ type }) => type === "dealt")) {
    const why = verdict.fault ? wording.describeVerdict(verdict) : t("replay-empty-reason");
    return showMessage(t("replay-empty"), why);
  }

  const timeline = new Timeline(events, lobby);
  const saved = source instanceof File;
  const name = saved ? source.name : `${source}.jsonl`;
  const goTo = (/** @type {number} */ n) => controls?.goToMoment({ n });
  drawVerdicts({ verdict, text, lobby, timeline, goTo, file: saved ? name : undefined });
  $("download").setAttribute("href", URL.createObjectURL(log));
  $("download").setAttribute("download", name);
  $("download").hidden = $("link").hidden = saved;

  const path = () => `r/${saved ? "open" : source}#${timeline.fragment}`;
  const note = shortLived(timeline.position.opened, lobby);
  $("link").onclick = () =>
    showLink({ title: t("replay-link"), url: `${lobby.site}/${path()}`, note });
  controls = new ReplayControls(timeline, () => {
    clearTimeout(addressTimer);
    const updateAddress = () => history.replaceState(history.state, "", siteUrl(path()));
    addressTimer = setTimeout(updateAddress, ADDRESS_DELAY);
  });
  controls.goToMoment(readReplayLink(location).moment);
  if ($("notices").hasChildNodes()) scrollTo(0, 0); // A warning matters more than the cards.
}

addEventListener("hashchange", () => controls?.goToMoment(readReplayLink(location).moment));
for (const opener of document.querySelectorAll("[data-opens-a-log]")) {
  opener.addEventListener("click", () => field("file").click());
}
field("file").onchange = () => {
  const file = field("file").files?.[0];
  if (!file) return;
  // The history keeps the file, so that a reload opens it again.
  history.replaceState({ file }, "", siteUrl("r/open"));
  open(file);
  field("file").value = "";
};

const { table } = readReplayLink(location);
if (table !== "open") open(table);
else if (history.state?.file) open(history.state.file);
else showMessage(t("replay-open-title"), t("replay-open-text"));
if (table !== "open") listenToClubOf(table);
