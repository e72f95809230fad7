// The button that asks for a rematch, or joins the one that has been called. A club has its
// next round instead.

import { siteUrl } from "../../../lib/api.js";
import { button, h } from "../../../lib/dom.js";
import { t } from "../../../model/wording/catalogue.js";

/** @param {TableClient} table */
export function rematchButton(table) {
  if (table.inClub) return table.club?.nextButton() ?? linkToClub(table.ticket?.club);
  const ask = () => {
    table.wantsRematch = true;
    table.sendReliably("rematch");
  };
  return button(t(table.room.rematch ? "room-join-rematch" : "room-rematch"), ask, {
    class: "primary",
  });
}

/** @param {string | undefined} club */
export function linkToClub(club) {
  return club ? h("a.button", { href: siteUrl(`c/${club}`) }, t("room-back-to-club")) : null;
}
