// Checks that the public log holds the commitment that this page saw and the nonce that it then
// sent. If so, the server chose its secrets before it could know what they would deal.

/** @import { TableEvent } from "../../../model/table-types.js" */
/** @import { TableClient, View } from "../client.js" */

import { messageOf, request, siteUrl } from "../../../lib/api.js";
import { $, draw, h } from "../../../lib/dom.js";
import { toast } from "../../../lib/toast.js";
import * as wording from "../../../model/wording/room.js";

/** @param {TableClient} table @returns {View} */
export function fairness(table) {
  async function check() {
    const { commitment, nonce } = table.ticket ?? {};
    if (!commitment || !nonce || table.seat === null) return;
    let log;
    try {
      log = await (await request(`tables/${table.id}/log`)).text();
    } catch (error) {
      draw($("fairness"), h("p", {}, wording.shuffleNotChecked(messageOf(error))));
      return;
    }
    /** @type {TableEvent[]} */
    const events = log
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const sound =
      events.some((event) => event.type === "opened" && event.commitment === commitment) &&
      events.some(
        (event) => event.type === "seated" && event.seat === table.seat && event.nonce === nonce,
      );
    const verdict = sound ? wording.labels.shuffleSound : wording.labels.shuffleUnsound;
    if (!sound) toast(verdict);
    draw(
      $("fairness"),
      h("p.verdict", { "data-sound": String(sound) }, verdict),
      h(
        "dl",
        {},
        h("dt", {}, wording.labels.commitment),
        h("dd", {}, commitment),
        h("dt", {}, wording.labels.nonce),
        h("dd", {}, nonce),
      ),
      h("p.aside", {}, wording.labels.howToVerify),
      h(
        "p.command",
        {},
        `popejoan verify ${siteUrl(`t/${table.id}`)} --commitment ${commitment} --nonce ${nonce}`,
      ),
    );
    $("fairness-box").hidden = false;
    if (!sound) $("fairness-box").toggleAttribute("open", true);
  }

  return {
    onJoined: check,
    onEvent(event) {
      if (event.type === "match_ended") check();
    },
  };
}
