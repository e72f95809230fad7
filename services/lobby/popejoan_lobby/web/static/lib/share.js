// Handing a link to someone: copy it, show it as a QR code, or use the phone's share sheet.

import { messageOf, request } from "./api.js";
import { $, button, dialog, draw, field, h } from "./dom.js";
import { toast } from "./toast.js";

/**
 * @typedef {object} Link
 * @property {string} url
 * @property {string} title  "Link for seat 2"
 * @property {string} [note]
 */

/** @param {Link} link */
export function shareButtons(link) {
  /** @param {string} label @param {() => unknown} act */
  const action = (label, act) => button(label, act, { "aria-label": `${label}: ${link.title}` });
  return [
    action("Copy", () => copy(link)),
    action("QR code", () => showLink(link)),
    "share" in navigator && action("Share", () => send(link)),
  ];
}

/** Show a link in full, with its QR code. @param {Link} link */
export async function showLink(link) {
  draw($("share-title"), link.title);
  draw($("share-note"), link.note);
  draw($("share-code"));
  draw(
    $("share-actions"),
    button("Copy", () => copy(link), { class: "primary" }),
    "share" in navigator && button("Share", () => send(link)),
  );
  field("share-url").value = link.url;
  field("share-url").onfocus = () => field("share-url").select();
  dialog("share").showModal();
  try {
    const src = URL.createObjectURL(await (await request("qr", { text: link.url })).blob());
    if (field("share-url").value !== link.url) return;
    draw(
      $("share-code"),
      h("img", { src, alt: `QR code: ${link.title}`, width: 220, height: 220 }),
    );
  } catch (error) {
    draw($("share-code"), messageOf(error));
  }
}

/** @param {Link} link */
function copy(link) {
  // `navigator.clipboard` is withheld over plain HTTP, as on a home network. This way is not.
  const pressed = document.activeElement;
  const source = h("textarea.visually-hidden", { readonly: true }, link.url);
  (document.querySelector("dialog[open]#share") ?? document.body).append(source);
  /** @type {HTMLTextAreaElement} */ (source).select();
  const copied = document.execCommand("copy");
  source.remove();
  if (pressed instanceof HTMLElement) pressed.focus();
  if (copied) toast("Link copied.");
  else showLink(link);
}

/** @param {Link} link */
function send({ url }) {
  // Closing the sheet without choosing is reported as a failure, and needs no answer.
  navigator.share({ title: "Pope Joan", url }).catch(() => {});
}
