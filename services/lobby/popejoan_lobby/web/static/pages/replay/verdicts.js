// The verdicts on a log: its signature, this browser's check of its deals, and the server's audit.

/** @import { Proof } from "../../felt/fairness.js" */
/** @import { Fault, Verdict } from "../../model/api-types.js" */
/** @import { Timeline } from "../../model/timeline.js" */

import { shuffleVerdict } from "../../felt/fairness.js";
import { showProof } from "../../felt/show-proof.js";
import { $, button, draw, h, markNames } from "../../lib/dom.js";
import { readersTicket } from "../../lib/storage.js";
import { checkLog, judge } from "../../model/fairness.js";
import { parts, t } from "../../model/wording/catalogue.js";
import * as fairness from "../../model/wording/fairness.js";
import * as wording from "../../model/wording/replay.js";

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

  const isSignedHere = signer !== null && signer === lobby.public_key;
  const isChanged = fault?.about === "signature";
  const doubt = isChanged ? t("replay-changed") : wording.unproved(signer, kept?.publicKey);
  const unproved = isSignedHere ? undefined : doubt;
  const otherKey = unproved && signer && h("span.command", { translate: "no" }, signer);
  draw(
    $("signature"),
    h("p.verdict", { "data-sound": String(isSignedHere) }, unproved ?? t("replay-signed-here")),
    otherKey && h("p.aside", {}, parts("replay-signed-with", { key: otherKey })),
  );

  // The command must ask for a key of this host's, whoever has signed the file.
  const key = file && signer === kept?.publicKey ? signer : undefined;
  const check = tryToCheck(text, kept?.seat ?? null);
  const log = { table, file, key, unproved };
  /** @type {Proof | null} */
  const proof = check && { check, judgement: judge(check, kept), kept, seating, lobby, ...log };
  draw($("fairness"), proof ? shuffleVerdict(proof) : h("p", {}, t("fairness-not-checked")));
  $("show-proof").hidden = !proof;
  $("show-proof").onclick = () => proof && showProof(proof, timeline.position.hand);

  const words = markNames(wording.describeVerdict(verdict), seating.players);
  draw(
    $("verdict"),
    h("p.verdict", { "data-sound": String(!fault) }, words),
    fault?.about === "game" && h("p.actions", {}, buttonsFor(fault, goTo)),
    erased?.length > 0 && h("p.aside", {}, wording.erasure(erased)),
  );

  const mismatch = proof?.judgement.mismatch;
  const alarm = fault
    ? [isChanged ? t("replay-changed") : t("replay-stops-before", { event: `${fault.n}` })]
    : mismatch && markNames(fairness.alarm(seating, mismatch), seating.players);
  const [warning, kind] = alarm ? [alarm, "shuffle"] : [unproved, "unproved"];
  draw($("notices"), warning && h("div.notice", { "data-key": kind }, h("p", {}, warning)));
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
    button(t("replay-show-fault"), () => goTo(n)),
    lead !== null && button(t("replay-show-lead"), () => goTo(lead)),
  ];
}
