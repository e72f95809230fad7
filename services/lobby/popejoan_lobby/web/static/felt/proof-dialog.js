// The dialog "Is the shuffle fair?": what was proved, and how to check it with no page.

/** @import { Proof } from "./fairness.js" */

import { fetchLobby, siteUrl } from "../lib/api.js";
import { $, button, dialog, draw, h } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { dealCheck, installCommand, matchCheck, verifyCommand } from "../model/proof-commands.js";
import { actionOn } from "../model/wording/common.js";
import * as wording from "../model/wording/proof.js";
import { shuffleVerdict } from "./fairness.js";

const { labels } = wording;

/** @param {Proof} proof @param {number} [hand]  By default, this is the last hand that has ended. */
export async function openProof(proof, hand) {
  drawProof(proof, hand);
  if (!dialog("proof").open) dialog("proof").showModal();
  $("proof-title").focus();
  // The host may have changed its key since this page was opened.
  const lobby = await fetchLobby().catch(() => proof.lobby);
  if (lobby.public_key !== proof.lobby.public_key) drawProof({ ...proof, lobby }, hand);
}

/** @param {Proof} proof @param {number} [hand] */
function drawProof(proof, hand) {
  const { check, judgement, kept, lobby, table, file } = proof;
  const { kind, commitment: logged } = check.opened;
  const commitment = kept?.commitment ?? logged;
  const isOwn = judgement.basis === "own";
  const nonce = isOwn ? (kept?.nonce ?? check.nonces[check.seat ?? -1]) : undefined;
  const keptKey = kept?.publicKey;
  const hasNewKey = Boolean(keptKey && lobby.public_key && keptKey !== lobby.public_key);
  const key = proof.key ?? lobby.public_key ?? keptKey;
  const failed = judgement.mismatch && "hand" in judgement.mismatch && judgement.mismatch.hand;
  const checked = check.hands.get(failed || hand || 0) ?? [...check.hands.values()].at(-1);
  const python = checked && dealCheck(check, checked, commitment);
  const log = file ? { file } : { url: siteUrl(`api/tables/${table}/log`) };
  const whole = checked && matchCheck(check, log, commitment);
  draw(
    $("proof-text"),
    proof.unproved && h("p.verdict", { "data-sound": "false" }, proof.unproved),
    shuffleVerdict(proof),
    kind === "room" && labels.how.map((step) => h("p.aside", {}, step)),
    !judgement.mismatch && h("p.aside", {}, kind === "room" ? labels.room : labels.seed),
    h(
      "dl",
      {},
      entry(labels.commitment, commitment),
      entry(labels.nonce, nonce),
      entry(labels.key, lobby.public_key ?? keptKey),
      hasNewKey && entry(labels.earlierKey, keptKey),
    ),
    hasNewKey && h("p.warning", {}, labels.keyChanged),
    h("h3", {}, labels.yourself),
    python
      ? [h("p.aside", {}, wording.howToRun(checked.hand)), command(labels.python, python)]
      : h("p.aside", {}, labels.notYet),
    whole && [
      h("h3", {}, labels.whole),
      h("p.aside", {}, file ? labels.wholeFile : labels.wholeLink),
      command(labels.everyDeal, whole),
    ],
    h("h3", {}, labels.rules),
    h("p.aside", {}, key ? labels.verify : labels.verifyUnsigned),
    command(
      labels.verifyCommand,
      verifyCommand(file ?? siteUrl(`t/${table}`), { key, commitment, nonce }),
    ),
    h("p.aside", {}, lobby.source ? labels.install : labels.noSource),
    lobby.source && command(labels.installCommand, installCommand(lobby.source)),
  );
}

/** @param {string} term @param {string | undefined} value */
function entry(term, value) {
  return value ? [h("dt", {}, term), h("dd", { translate: "no" }, value)] : [];
}

/** @param {string} title @param {string} text */
function command(title, text) {
  const code = h("pre.command", { translate: "no", tabindex: 0 }, text);
  const copy = () => {
    // `navigator.clipboard` is missing over plain HTTP. `execCommand` works.
    getSelection()?.selectAllChildren(code);
    toast(document.execCommand("copy") ? labels.copied : labels.notCopied);
  };
  const label = { "aria-label": actionOn(labels.copy, title) };
  // The key keeps `draw` from updating an old element, whose button would copy from this one.
  return h(
    "div.copyable",
    { "data-key": `${title} ${performance.now()}` },
    h("p.split-row", {}, h("b", {}, title), button(labels.copy, copy, label)),
    code,
  );
}
