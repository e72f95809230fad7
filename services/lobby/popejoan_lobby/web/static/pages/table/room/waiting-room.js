// The screen before the first deal: who has arrived, and the links for the rest.

import { $, button, draw, markNames } from "../../../lib/dom.js";
import { levelPicker } from "../../../lib/pickers.js";
import { shareButtons } from "../../../lib/share.js";
import { t } from "../../../model/wording/catalogue.js";
import { playerName, tableName } from "../../../model/wording/common.js";
import * as wording from "../../../model/wording/people.js";
import { groupLink, offerToReplaceGroupLink } from "./links.js";
import { seatActions } from "./seat-actions.js";
import { seatList } from "./seat-list.js";

/** @param {TableClient} table @returns {View} */
export function waitingRoom(table) {
  const chosenLevels = levelPicker($("fill-level"), table.lobby, [t("people-fill-level")]);
  $("replace-group-link").onclick = () => offerToReplaceGroupLink(table);

  /** @param {Position} position @param {number} seat */
  function fillButton(position, seat) {
    const fill = () => table.send("fill", { seat, level: chosenLevels()[0] });
    return button(t("people-fill"), fill, {
      "data-key": "fill",
      "aria-label": t("people-fill-seat", { name: playerName(position, seat) }),
    });
  }

  return {
    draw(position) {
      const { opened, players, hand } = position;
      if (opened.kind !== "room" || hand) return;
      const open = !table.room.expired;
      const canFill = position.seats.some((seat) => table.may("fill", seat));
      draw($("waiting-room-name"), [opened.title, tableName(table)].filter(Boolean).join(" · "));
      draw($("waiting-room-title"), wording.waitingTitle(table, position));
      draw($("waiting-room-text"), markNames(wording.waitingText(table, position), players));
      $("fill-level").hidden = !canFill;
      $("loopback").hidden = !(open && table.lobby.loopback_only && table.isHost);
      const link = groupLink(table, position);
      $("group").hidden = !link;
      $("replace-group-link").hidden = $("seats-note").hidden = !link || !table.isHost;
      draw($("group-actions"), link && shareButtons(link));
      draw(
        $("waiting-room-seats"),
        seatList(table, position, (seat) => [
          ...seatActions(table, position, seat),
          table.may("fill", seat) && fillButton(position, seat),
        ]),
      );
    },
  };
}
