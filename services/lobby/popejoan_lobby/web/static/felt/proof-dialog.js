// The dialog "Is the shuffle fair?": what was proved, and how to check it with no page.

/** @import { Proof } from "./fairness.js" */

import { fetchLobby, siteUrl } from "../lib/api.js";
import { $, button, dialog, draw, h } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { dealCheck, installCommand, matchCheck, verifyCommand } from "../model/proof-commands.js";
import { t } from "../model/wording/catalogue.js";
import { actionOn } from "../model/wording/common.js";
import { shuffleVerdict } from "./fairness.js";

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
    kind === "room" &&
      [t("proof-how-secrets"), t("proof-how-nonces")].map((step) => h("p.aside", {}, step)),
    !judgement.mismatch && h("p.aside", {}, t(kind === "room" ? "proof-room" : "proof-seed")),
    h(
      "dl",
      {},
      entry(t("proof-commitment"), commitment),
      entry(t("proof-nonce"), nonce),
      entry(t("proof-key"), lobby.public_key ?? keptKey),
      hasNewKey && entry(t("proof-earlier-key"), keptKey),
    ),
    hasNewKey && h("p.warning", {}, t("proof-key-changed")),
    h("h3", {}, t("proof-yourself")),
    python
      ? [
          h("p.aside", {}, t("proof-how-to-run", { hand: checked.hand })),
          command(t("proof-python"), python),
        ]
      : h("p.aside", {}, t("proof-not-yet")),
    whole && [
      h("h3", {}, t("proof-whole")),
      h("p.aside", {}, t(file ? "proof-whole-file" : "proof-whole-link")),
      command(t("proof-every-deal"), whole),
    ],
    h("h3", {}, t("proof-rules")),
    h("p.aside", {}, t(key ? "proof-verify" : "proof-verify-unsigned")),
    command(
      t("proof-verify-command"),
      verifyCommand(file ?? siteUrl(`t/${table}`), { key, commitment, nonce }),
    ),
    h("p.aside", {}, t(lobby.source ? "proof-install" : "proof-no-source")),
    lobby.source && command(t("proof-install-command"), installCommand(lobby.source)),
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
    toast(document.execCommand("copy") ? t("proof-copied") : t("proof-not-copied"));
  };
  const label = { "aria-label": actionOn(t("common-copy"), title) };
  // The key keeps `draw` from updating an old element, whose button would copy from this one.
  return h(
    "div.copyable",
    { "data-key": `${title} ${performance.now()}` },
    h("p.split-row", {}, h("b", {}, title), button(t("common-copy"), copy, label)),
    code,
  );
}
