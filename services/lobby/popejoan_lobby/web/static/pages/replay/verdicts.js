// The two verdicts on a log: this browser's own check of its deals, and the server's audit.

/** @import { Proof } from "../../felt/fairness.js" */
/** @import { Fault, Verdict } from "../../model/api-types.js" */
/** @import { Timeline } from "../../model/timeline.js" */

import { shuffleVerdict } from "../../felt/fairness.js";
import { showProof } from "../../felt/show-proof.js";
import { siteUrl } from "../../lib/api.js";
import { $, button, draw, h, markNames } from "../../lib/dom.js";
import { readersTicket } from "../../lib/storage.js";
import { checkLog, judge } from "../../model/fairness.js";
import * as fairness from "../../model/wording/fairness.js";
import * as wording from "../../model/wording/replay.js";

const { labels } = wording;

/**
 * @param {object} audit
 * @param {Verdict} audit.verdict
 * @param {string} audit.text  The log itself, of which the server's verdict is only a report.
 * @param {Lobby} audit.lobby
 * @param {Timeline} audit.timeline
 * @param {(n: number) => void} audit.goTo  Shows an event, or the last sound one before it.
 * @param {string} [audit.file]  Its name, if it is a saved log.
 */
export function drawVerdicts({ verdict, text, lobby, timeline, file, goTo }) {
  const { fault, signed_by: signer, erased } = verdict;
  const seating = timeline.finalPosition;
  const { table } = seating.opened;
  const kept = readersTicket(table);
  const isHosts = [lobby.public_key, kept?.publicKey].includes(signer);
  const log = file
    ? { log: file, fileKey: isHosts ? signer : null }
    : { log: siteUrl(`t/${table}`) };
  const check = tryToCheck(text, kept?.seat ?? null);
  /** @type {Proof | null} */
  const proof = check && { check, judgement: judge(check, kept), kept, seating, lobby, ...log };

  draw($("fairness"), proof ? shuffleVerdict(proof) : h("p", {}, fairness.labels.notChecked));
  $("show-proof").hidden = !proof;
  $("show-proof").onclick = () => proof && showProof(proof, timeline.position.hand);
  const words = markNames(wording.describeVerdict(verdict), seating.players);
  draw(
    $("verdict"),
    h("p.verdict", { "data-sound": String(!fault) }, words),
    fault?.about === "game" && h("p.actions", {}, buttonsFor(fault, goTo)),
    fault?.about !== "signature" && h("p.aside", {}, signing(signer, lobby, kept?.publicKey)),
    erased?.length > 0 && h("p.aside", {}, wording.erasure(erased)),
  );
  const mismatch = proof?.judgement.mismatch;
  const alarm = fault
    ? [fault.about === "signature" ? labels.changed : wording.stopsBefore(fault.n)]
    : mismatch && markNames(fairness.alarm(seating, mismatch), seating.players);
  draw($("notices"), alarm && h("div.notice", { "data-key": "shuffle" }, h("p", {}, alarm)));
}

/** A saved log can hold anything. @param {string} text @param {number | null} seat */
function tryToCheck(text, seat) {
  try {
    return checkLog(text, seat);
  } catch {
    return null;
  }
}

/** @param {Fault} fault @param {(n: number) => void} goTo */
function buttonsFor({ n, lead }, goTo) {
  return [
    button(labels.showFault, () => goTo(n)),
    lead !== null && button(labels.showLead, () => goTo(lead)),
  ];
}

/** @param {string | null} signer @param {Lobby} lobby @param {string} [keptKey] */
function signing(signer, lobby, keptKey) {
  if (!signer) return labels.unsigned;
  if (signer === lobby.public_key) return labels.signedHere;
  if (signer === keptKey) return labels.signedEarlier;
  return wording.signedElsewhere(h("span.command", { translate: "no" }, signer));
}
