// The side panel's section for a room: its people once play has begun, and its links.

import { $, button, draw } from "../../../lib/dom.js";
import { showLink } from "../../../lib/share.js";
import { updateTabState } from "../../../lib/storage.js";
import { t } from "../../../model/wording/catalogue.js";
import { isDismissed } from "../notices.js";
import { canInvite, showGroupLink, showPrivateLink, watchLink } from "./links.js";
import { OFFER, roomNotices } from "./notices.js";
import { seatActions } from "./seat-actions.js";
import { seatList } from "./seat-list.js";

/** @param {TableClient} table @returns {View} */
export function roomPanel(table) {
  function showNotices() {
    updateTabState({ dismissed: [OFFER] });
    table.draw();
    scrollTo(0, 0);
  }

  return {
    onJoined({ opened }) {
      $("room").hidden = opened.kind !== "room";
    },

    draw(position) {
      if (position.opened.kind !== "room") return;
      if (position.hand) {
        draw($("room-name"), position.opened.title);
        draw(
          $("people"),
          seatList(table, position, (seat) => seatActions(table, position, seat)),
        );
      }
      // Before the deal, the host's link for the group is in the waiting room.
      const canShowLink = canInvite(table) && (position.hand > 0 || !table.isHost);
      const linkLabel = t(position.hand ? "people-latecomer-link" : "people-group-link");
      // A notice may hold the only way to answer, so it must be possible to get it back.
      const isUnanswered = roomNotices(table, position).some(
        ({ key, actions }) => actions && key !== OFFER && isDismissed(key),
      );
      draw(
        $("links"),
        table.club?.backButton(),
        table.seat !== null && button(t("common-private-link"), () => showPrivateLink(table)),
        button(t("people-watch-link-button"), () => showLink(watchLink(table))),
        canShowLink && button(linkLabel, () => showGroupLink(table, position)),
        isUnanswered && button(t("people-show-notices"), showNotices),
      );
    },
  };
}
