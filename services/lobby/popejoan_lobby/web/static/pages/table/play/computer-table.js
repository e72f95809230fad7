// A computer table's controls.

/** @import { TableClient, View } from "../client.js" */

import { ApiError, siteUrl } from "../../../lib/api.js";
import { $, button, draw, field, onSubmit } from "../../../lib/dom.js";
import { gamePicker, levelPicker } from "../../../lib/pickers.js";
import { showLink } from "../../../lib/share.js";
import * as wording from "../../../model/wording/felt.js";
import { readSeed } from "./open-computer-table.js";

/** @param {TableClient} table @returns {View} */
export function computerTable(table) {
  /** The controls' choices, and those that this table was opened with. */
  let chosen = () => ({});
  let current = {};

  /** @param {object} game @param {number | string} seats @param {number | undefined} seed */
  function pathTo(game, seats, seed) {
    const wanted = new URLSearchParams({ ...game, seats: String(seats) });
    if (seed !== undefined) wanted.set("seed", String(seed));
    return `t/new?${wanted}`;
  }

  const currentSeed = () => table.position?.seed ?? 0;
  const step = () => {
    table.queue.skipNextPause();
    table.send("step", { turn: table.turn?.id });
  };

  onSubmit("new-table", () => {
    try {
      location.assign(
        siteUrl(pathTo(chosen(), field("new-seats").value, readSeed(field("new-seed").value))),
      );
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      draw($("seed-error"), error.message);
      field("new-seed").focus();
      $("seed-error").scrollIntoView({ block: "nearest" });
    }
  });
  field("new-seed").oninput = () => draw($("seed-error"));
  field("auto").onchange = () => table.send("auto", { on: field("auto").checked });
  $("next-deal").onclick = () => table.send("next", { hand: table.position?.hand });
  $("share-seed").onclick = () =>
    showLink({
      title: wording.seedLinkTitle(currentSeed()),
      url: `${table.lobby.site}/${pathTo(current, table.position?.opened.seats ?? 4, currentSeed())}`,
      note: wording.labels.seedLinkNote,
    });

  return {
    onJoined(position) {
      $("computer-table").hidden = position.opened.kind !== "computer" || table.seat === null;
      field("auto").checked = table.room.auto;
      if ($("new-game").hasChildNodes()) return;
      field("new-seats").value = String(position.opened.seats);
      const game = gamePicker($("new-game"), table.lobby, position.opened);
      const level = position.players[1]?.computer ?? undefined;
      const levels = levelPicker($("new-level"), table.lobby, [wording.labels.level], level);
      chosen = () => ({ ...game(), level: levels()[0] });
      current = chosen();
    },

    onEvent(event) {
      if (event.type === "auto_switched") field("auto").checked = event.on;
    },

    draw(position) {
      if (position.opened.kind !== "computer" || table.seat === null) return;
      draw($("seed"), currentSeed());
      field("next-deal").disabled = !position.handIsOver;
      // The button stays during the viewer's own turns, so that it keeps the keyboard's focus.
      const canStep = table.turn && table.turn.seat !== table.seat;
      draw(
        $("prompt-actions"),
        !table.room.auto &&
          !position.handIsOver &&
          button(wording.labels.step, () => canStep && step(), {
            "aria-disabled": String(!canStep),
          }),
      );
    },
  };
}
