// Shows what the page's own check of the shuffle has found, and stores what the check relies on.

/** @import { Proof } from "../../../felt/fairness.js" */
/** @import { Notice } from "../notices.js" */

import { shuffleVerdict } from "../../../felt/fairness.js";
import { showProof } from "../../../felt/show-proof.js";
import { request, siteUrl } from "../../../lib/api.js";
import { $, button, draw, h } from "../../../lib/dom.js";
import { checkLog, judge } from "../../../model/fairness.js";
import { t } from "../../../model/wording/catalogue.js";
import * as wording from "../../../model/wording/fairness.js";

/** @param {TableClient} table @param {Position} position @returns {Proof | null} */
function proofOf({ id: table, shuffle: check, ticket: kept, lobby }, position) {
  return check && { check, judgement: judge(check, kept), kept, seating: position, lobby, table };
}

/** @param {TableClient} table @returns {View} */
export function fairness(table) {
  $("show-proof").onclick = () => {
    const proof = table.position && proofOf(table, table.position);
    if (proof) showProof(proof);
  };

  /** Auditors must be given the commitment and the nonce that this page was shown. */
  async function checkPublicLog() {
    const { shuffle, seat } = table;
    if (!shuffle || !table.ticket?.commitment) return;
    try {
      const log = checkLog(await (await request(`tables/${table.id}/log`)).text(), seat);
      // The ticket as it is now, since `keep` has added to it meanwhile.
      const { mismatch } = judge(log, table.ticket);
      if (mismatch?.kind !== "earlier") shuffle.mismatch ??= mismatch;
    } catch {
      return; // The check of each deal does not need the log.
    }
    table.draw();
  }

  /** Store what was seen, so that a change by the server shows up after a reload. @param {Proof} proof */
  function keep({ check: { opened, inputs, mismatch }, judgement, kept, lobby }) {
    if (!kept || table.seat === null || opened.kind !== "room") return;
    if (!kept.publicKey && lobby.public_key) table.updateTicket({ publicKey: lobby.public_key });
    if (!kept.inputs && inputs) table.updateTicket({ inputs });
    if (!kept.tookOver && judgement.basis === "takenOver") table.updateTicket({ tookOver: true });
    if (!kept.failedHand && mismatch && "hand" in mismatch) {
      table.updateTicket({ failedHand: mismatch.hand });
    }
  }

  return {
    onJoined: checkPublicLog,

    onEvent(event) {
      if (event.type === "match_ended") checkPublicLog();
    },

    draw(position) {
      const proof = proofOf(table, position);
      if (!proof) return;
      keep(proof);
      $("fairness-box").hidden = false;
      draw($("fairness"), shuffleVerdict(proof));
    },
  };
}

/** The settlement's line: a tick, or the alarm. @param {TableClient} table @param {Position} position @param {number} hand */
export function settlementCheck(table, position, hand) {
  const proof = proofOf(table, position);
  if (proof?.judgement.mismatch) return shuffleVerdict(proof);
  if (!proof?.check.hands.has(hand)) return null;
  // In the line of text, where a button would cost a small phone a row of the sheet.
  const how = h("a", { href: siteUrl("rules#shuffle") }, t("fairness-how"));
  how.onclick = (click) => {
    click.preventDefault();
    showProof(proof, hand);
  };
  return h("p.verdict", { "data-sound": "true" }, t("fairness-checked"), " ", how);
}

/** @param {TableClient} table @param {Position} position @returns {Notice[]} */
export function shuffleNotices(table, position) {
  const proof = proofOf(table, position);
  const mismatch = proof?.judgement.mismatch;
  if (!mismatch) return [];
  const actions = [button(t("fairness-details"), () => showProof(proof))];
  return [{ key: "shuffle", text: wording.alarm(position, mismatch), actions }];
}
