// The form that makes a room.

/** @import { Lobby } from "../../model/api-types.js" */

import { jsonOf, messageOf, request, siteUrl } from "../../lib/api.js";
import { $, draw, field, h, onSubmit } from "../../lib/dom.js";
import { gamePicker, levelPicker } from "../../lib/pickers.js";
import { updateStoredTable } from "../../lib/storage.js";
import * as wording from "../../model/wording/home.js";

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
    draw(
      $("computers"),
      Array.from({ length: seats }, (_, count) =>
        h("option", { value: count }, count || wording.labels.noComputers),
      ),
    );
    field("computers").value = String(computers);
    const guests = seats - computers - 1;
    const names = Array.from({ length: computers }, (_, index) =>
      wording.computerName(1 + guests + index),
    );
    chosenLevels = levelPicker($("levels"), lobby, names);
    draw($("guests"), wording.guests(guests));
    draw($("length-note"), wording.lengthNote(chosenHands()));
  }

  async function makeRoom() {
    field("make").disabled = true;
    try {
      const computers = chosenLevels();
      const response = await request("rooms", {
        ...chosenGame(),
        seats: Number(field("seats").value),
        computers,
        hands: chosenHands(),
        title: field("title").value,
        forced: field("quick").checked ? "automatic" : "manual",
      });
      const { table, invites, group } = await jsonOf(response);
      updateStoredTable(table, (room) => {
        room.invites.group = group.invite;
        for (const { seat, invite } of invites) room.invites[seat] = invite;
      });
      location.assign(siteUrl(`t/${table}#invite=${invites[0].invite}`));
    } catch (error) {
      draw($("make-error"), messageOf(error));
      field("make").disabled = false;
    }
  }

  for (const id of ["seats", "computers", "deals"]) field(id).onchange = drawChoices;
  onSubmit("new-room", makeRoom);
  // The button stays off while the room's page loads, so that a second tap makes no second room.
  addEventListener("pageshow", () => $("make").removeAttribute("disabled"));
  field("make").disabled = false;
  drawChoices();
}
