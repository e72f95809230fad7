// The replay page: fetches a table's log or opens a saved one, and has the server audit it.

/** @import { TableEvent } from "../../model/types.js" */
import "../../lib/contrast.js";
import { fetchLobby, messageOf, request, siteUrl } from "../../lib/api.js";
import { $, draw, field, h } from "../../lib/dom.js";
import { showMessage } from "../../lib/screens.js";
import { showLink } from "../../lib/share.js";
import { Timeline } from "../../model/timeline.js";
import { counted } from "../../model/wording/format.js";
import { ReplayControls } from "./controls.js";

/**
 * @typedef {object} Verdict
 * @property {"finished" | "unfinished" | "unsound"} status
 * @property {string} game
 * @property {number} hands
 * @property {{n: number, problem: string} | null} fault
 */

/** @type {ReplayControls | undefined} */
let controls;

/** @param {Verdict} verdict */
function inWords({ status, hands, fault }) {
  if (fault) return `Unsound at event ${fault.n}: ${fault.problem}.`;
  const checked = counted(hands, "hand");
  return status === "finished"
    ? `Sound: a finished match of ${checked}.`
    : `Sound so far, and unfinished: ${checked}.`;
}

/** @param {Blob} log @param {string} [table]  Only for a log that this server keeps. */
async function open(log, table) {
  const [lobby, response] = await Promise.all([fetchLobby(), request("audits", log)]);
  /** @type {{verdict: Verdict, events: TableEvent[]}} */
  const { verdict, events } = await response.json();
  controls?.pause();
  if (!events.some(({ type }) => type === "dealt")) {
    const why = verdict.fault ? inWords(verdict) : "A hand can be replayed once it has ended.";
    return showMessage("Nothing to replay", h("p", {}, why));
  }

  const name = log instanceof File ? log.name : `${table}.jsonl`;
  const quoted = /^\w[\w.-]*$/.test(name) ? name : `'./${name.replaceAll("'", "'\\''")}'`;
  draw($("verdict"), h("p.verdict", { "data-sound": String(!verdict.fault) }, inWords(verdict)));
  draw(
    $("notices"),
    verdict.fault &&
      h(
        "div.notice",
        {},
        h("p", {}, `This log is unsound. The replay stops before event ${verdict.fault.n}.`),
      ),
  );
  draw($("command"), `popejoan verify ${table ? siteUrl(`t/${table}`) : quoted}`);
  $("download").setAttribute("href", URL.createObjectURL(log));
  $("download").setAttribute("download", name);
  $("download").hidden = $("link").hidden = !table;
  $("link").onclick = () =>
    showLink({
      title: "Link to this moment",
      url: `${lobby.site}/r/${table}#${controls?.fragment}`,
    });

  controls = new ReplayControls(new Timeline(events, lobby.games[verdict.game]));
  controls.goToFragment(table ? location.hash.slice(1) : "");
}

/** @param {() => Promise<void>} attempt */
async function showingErrors(attempt) {
  try {
    await attempt();
  } catch (error) {
    controls?.pause();
    showMessage("That cannot be replayed", h("p", {}, messageOf(error)));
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
  showMessage(
    "Replay a saved match",
    h("p", {}, "Choose a log, a file that ends in .jsonl. The server reads it and keeps nothing."),
  );
} else {
  showingErrors(async () => open(await (await request(`tables/${table}/log`)).blob(), table));
}
