// The QR code that joins a club, shown in the page.

import { messageOf } from "../../lib/api.js";
import { draw } from "../../lib/dom.js";
import { qrImage } from "../../lib/share.js";
import { t } from "../../model/wording/catalogue.js";

const RETRY = 5000;

/** Returns a function that shows a link's code, and fetches it only if it is new. @param {HTMLElement} place */
export function qrCode(place) {
  /** @type {string | undefined} */
  let shown;

  /** @param {string} url */
  async function load(url) {
    if (url !== shown) return;
    const image = await qrImage({ url, title: t("club-joining-link") }).catch((error) => {
      setTimeout(() => load(url), RETRY);
      return messageOf(error);
    });
    if (url === shown) draw(place, image);
  }

  return (/** @type {string | undefined} */ url) => {
    place.hidden = !url;
    if (url === shown) return;
    shown = url;
    draw(place);
    if (url) load(url);
  };
}
