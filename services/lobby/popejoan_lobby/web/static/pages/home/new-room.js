// The form that makes a room.

import { $, draw, field, h } from "../../lib/dom.js";
import { commonFields, onMake } from "../../lib/make-form.js";
import { openNew } from "../../lib/opening.js";
import { gamePicker, levelPicker } from "../../lib/pickers.js";
import { updateStoredTable } from "../../lib/storage.js";
import { t } from "../../model/wording/catalogue.js";

/** @param {Lobby} lobby */
export function offerNewRoom(lobby) {
  const chosenGame = gamePicker($("game"), lobby);
  /** @type {() => string[]} */
  let chosenLevels;

  /** Undefined for the usual finish. */
  const chosenHands = () =>
    Number(field("deals").value) * Number(field("seats").value) || undefined;

  function drawChoices() {
    const seats = Number(field("seats").value);
    const computers = Math.min(Number(field("computers").value), seats - 1);
    const options = Array.from({ length: seats }, (_, count) =>
      h("option", { value: count }, count || t("home-no-computers")),
    );
    draw($("computers"), options);
    field("computers").value = String(computers);
    const guests = seats - computers - 1;
    const names = Array.from({ length: computers }, (_, index) =>
      t("name-computer", { number: 2 + guests + index }),
    );
    chosenLevels = levelPicker($("levels"), lobby, names);
    draw($("guests"), t("home-guests", { guests }));
    draw($("length-note"), t("home-length-note", { hands: chosenHands() ?? 0 }));
  }

  async function makeRoom() {
    const { table, invites, group } = await openNew("rooms", {
      ...chosenGame(),
      ...commonFields(),
      computers: chosenLevels(),
      hands: chosenHands(),
    });
    updateStoredTable(table, (room) => {
      room.invites.group = group.invite;
      for (const { seat, invite } of invites) room.invites[seat] = invite;
    });
    return `t/${table}#invite=${invites[0].invite}`;
  }

  for (const id of ["seats", "computers", "deals"]) field(id).onchange = drawChoices;
  drawChoices();
  onMake("new-room", makeRoom);
}
