// Sharing a link: copy it, show it as a QR code, or use the phone's share sheet.

import { t } from "../model/wording/catalogue.js";
import * as wording from "../model/wording/common.js";
import { blobOf, messageOf, request } from "./api.js";
import { $, button, dialog, draw, field, h, markNames } from "./dom.js";
import { toast } from "./toast.js";

/**
 * @typedef {object} Link
 * @property {string} url
 * @property {string} title  "Link for seat 2"
 * @property {string} [note]
 * @property {({name: string} | null)[]} [players]  Those whom the title may name.
 */

/** @param {Link} link */
export function shareButtons(link) {
  /** @param {string} label @param {() => unknown} act */
  const action = (label, act) =>
    button(label, act, { "aria-label": wording.actionOn(label, link.title) });
  return [
    action(t("common-copy"), () => copy(link)),
    action(t("common-qr-code"), () => showLink(link)),
    "share" in navigator && action(t("common-share"), () => send(link)),
  ];
}

/** Show a link in full, with its QR code. @param {Link} link */
export async function showLink(link) {
  draw($("share-title"), markNames(link.title, link.players ?? []));
  draw($("share-note"), link.note);
  draw($("share-code"));
  draw(
    $("share-actions"),
    button(t("common-copy"), () => copy(link), { class: "primary" }),
    "share" in navigator && button(t("common-share"), () => send(link)),
  );
  field("share-url").value = link.url;
  field("share-url").onfocus = () => field("share-url").select();
  dialog("share").showModal();
  const image = await qrImage(link).catch(messageOf);
  if (field("share-url").value === link.url) draw($("share-code"), image);
}

/** @param {Link} link */
export async function qrImage({ url, title }) {
  const src = URL.createObjectURL(await blobOf(await request("qr", { text: url })));
  const alt = wording.actionOn(t("common-qr-code"), title);
  return h("img", { src, alt, width: 220, height: 220 });
}

/** @param {Link} link */
function copy(link) {
  // `navigator.clipboard` is missing over plain HTTP, as on a home network. `execCommand` works.
  const pressed = document.activeElement;
  const source = h("textarea.visually-hidden", { readonly: true }, link.url);
  (document.querySelector("dialog[open]#share") ?? document.body).append(source);
  /** @type {HTMLTextAreaElement} */ (source).select();
  const copied = document.execCommand("copy");
  source.remove();
  if (pressed instanceof HTMLElement) pressed.focus();
  if (copied) toast(t("common-copied"));
  else showLink(link);
}

/** @param {Link} link */
function send({ url }) {
  // The promise rejects if the share sheet is dismissed, which is not an error.
  navigator.share({ title: "Pope Joan", url }).catch(() => {});
}
