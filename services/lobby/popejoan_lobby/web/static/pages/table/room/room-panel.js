// The side panel's section for a room: its people once play has begun, and its links.

/** @import { TableClient, View } from "../client.js" */

import { $, button, draw } from "../../../lib/dom.js";
import { showLink } from "../../../lib/share.js";
import * as wording from "../../../model/wording/room.js";
import { privateLink, seatLink, watchLink } from "./links.js";
import { linkActions, seatList } from "./seat-list.js";

/** @param {TableClient} table @returns {View} */
export function roomPanel(table) {
  return {
    onJoined({ opened }) {
      $("room").hidden = opened.kind !== "room";
    },

    onEvent(event) {
      if (event.type !== "relinked" || !table.position) return;
      const link = seatLink(table, table.position, event.seat);
      if (link) showLink({ ...link, note: wording.labels.newLinkNote });
    },

    draw(position) {
      if (position.opened.kind !== "room") return;
      if (position.hand) {
        draw(
          $("people"),
          seatList(table, position, (seat) => linkActions(table, position, seat)),
        );
      }
      draw(
        $("links"),
        table.seat !== null &&
          button(wording.labels.privateLink, () => showLink(privateLink(table))),
        button(wording.labels.watchLinkButton, () => showLink(watchLink(table))),
      );
    },
  };
}
