// Checks that the public log holds the commitment that this page saw and the nonce that it then
// sent. If so, the server chose its secrets before it could know what they would deal.

/** @import { TableClient, View } from "../client.js" */

import { messageOf, request, siteUrl } from "../../../lib/api.js";
import { $, draw, h } from "../../../lib/dom.js";
import { toast } from "../../../lib/toast.js";
import { judgeShuffle } from "../../../model/fairness.js";
import * as wording from "../../../model/wording/joining.js";

const { labels } = wording;

/** @param {TableClient} table @returns {View} */
export function fairness(table) {
  async function check() {
    const { ticket, seat, room, position } = table;
    if (!ticket || seat === null || position?.opened.kind !== "room") return;
    let log;
    try {
      log = await (await request(`tables/${table.id}/log`)).text();
    } catch (error) {
      draw($("fairness"), h("p", {}, wording.shuffleNotChecked(messageOf(error))));
      $("fairness-box").hidden = false;
      return;
    }
    const events = log
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const verdict = judgeShuffle(events, ticket, seat, room.takenOver.has(seat));
    const isChecked = verdict === "sound" || verdict === "unsound";
    const { commitment, nonce } = isChecked ? ticket : { commitment: ticket.commitment, nonce: "" };
    const command = [
      `popejoan verify ${siteUrl(`t/${table.id}`)}`,
      commitment && `--commitment ${commitment}`,
      nonce && `--nonce ${nonce}`,
    ];
    /** @param {string} term @param {string | undefined} value */
    const entry = (term, value) =>
      value && [h("dt", {}, term), h("dd", { translate: "no" }, value)];
    const text = wording.shuffleVerdicts[verdict];
    draw(
      $("fairness"),
      isChecked
        ? h("p.verdict", { "data-sound": String(verdict === "sound") }, text)
        : h("p", {}, text),
      commitment && h("dl", {}, entry(labels.commitment, commitment), entry(labels.nonce, nonce)),
      h("p.aside", {}, labels.howToVerify),
      h("p.command", { translate: "no" }, command.filter(Boolean).join(" ")),
    );
    $("fairness-box").hidden = false;
    if (verdict !== "unsound") return;
    $("fairness-box").toggleAttribute("open", true);
    toast(text);
  }

  return {
    onJoined: check,
    onEvent(event) {
      if (event.type === "match_ended") check();
    },
  };
}
