// The button that asks for a rematch, or joins the one that has been called. A club has its
// next round instead.

import { siteUrl } from "../../../lib/api.js";
import { button, h } from "../../../lib/dom.js";
import { labels } from "../../../model/wording/room.js";

/** @param {TableClient} table */
export function rematchButton(table) {
  if (table.inClub) return table.club?.nextButton() ?? linkToClub(table.ticket?.club);
  const ask = () => {
    table.wantsRematch = true;
    table.sendReliably("rematch");
  };
  return button(table.room.rematch ? labels.joinRematch : labels.rematch, ask, {
    class: "primary",
  });
}

/** @param {string | undefined} club */
export function linkToClub(club) {
  return club ? h("a.button", { href: siteUrl(`c/${club}`) }, labels.backToClub) : null;
}
