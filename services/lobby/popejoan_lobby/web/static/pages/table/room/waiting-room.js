// The screen before the first deal: who has arrived, and the links for the rest.

/** @import { Position } from "../../../model/position.js" */
/** @import { TableClient, View } from "../client.js" */

import { $, button, draw } from "../../../lib/dom.js";
import { levelPicker } from "../../../lib/pickers.js";
import { shareButtons } from "../../../lib/share.js";
import { whoCanFill } from "../../../model/waits.js";
import { playerName } from "../../../model/wording/common.js";
import * as wording from "../../../model/wording/room.js";
import { groupLink } from "./links.js";
import { linkActions, seatList } from "./seat-list.js";

/** @param {TableClient} table @returns {View} */
export function waitingRoom(table) {
  const chosenLevels = levelPicker($("fill-level"), table.lobby, [wording.labels.fillLevel]);

  /** @param {Position} position @param {number} seat */
  function fillButton(position, seat) {
    const fill = () => table.send("fill", { seat, level: chosenLevels()[0] });
    return button(wording.labels.fill, fill, {
      "aria-label": wording.fillSeat(playerName(position, seat)),
    });
  }

  return {
    draw(position) {
      if (position.opened.kind !== "room" || position.hand) return;
      const open = !table.room.expired;
      const canFill = open && table.seat === whoCanFill(table, position);
      draw($("waiting-room-title"), wording.waitingTitle(table, position));
      draw($("waiting-room-text"), wording.waitingText(table, position));
      $("fill-level").hidden = !canFill;
      $("loopback").hidden = !(
        open &&
        table.lobby.loopback_only &&
        table.seat === position.opened.host
      );
      const link = open && table.seat !== null && groupLink(table);
      $("group").hidden = $("seats-note").hidden = !link;
      draw($("group-actions"), link && shareButtons(link));
      draw(
        $("waiting-room-seats"),
        seatList(table, position, (seat) => [
          ...linkActions(table, position, seat),
          canFill && !position.players[seat] && fillButton(position, seat),
        ]),
      );
    },
  };
}
