// A computer table's controls.

import { scrollToFelt } from "../../../felt/felt.js";
import { ApiError, siteUrl } from "../../../lib/api.js";
import { $, button, draw, field, h, onSubmit } from "../../../lib/dom.js";
import { restoreDraft } from "../../../lib/drafts.js";
import { usesKeyboard } from "../../../lib/input.js";
import { gamePicker, levelPicker } from "../../../lib/pickers.js";
import { showLink } from "../../../lib/share.js";
import { queryOf } from "../../../model/links.js";
import { t } from "../../../model/wording/catalogue.js";
import { gameTitle, levelName } from "../../../model/wording/common.js";
import { focusThePlay } from "./focus.js";
import { readSeed, wantedOnJoining } from "./open-computer-table.js";

/** @param {TableClient} table @returns {View} */
export function computerTable(table) {
  /** What the form for a new table says. */
  let chosen = () => ({});
  /** The turn at which Step was last offered. @type {number | undefined} */
  let turnSeen;

  function stepButton() {
    // The button stays during the viewer's own turns, so that it keeps the keyboard's focus.
    const canStep = table.turn && table.turn.seat !== table.seat;
    const step = () => {
      table.queue.skipNextPause();
      table.send("step", { turn: table.turn?.id });
    };
    return button(t("felt-step"), () => canStep && step(), {
      "aria-disabled": `${!canStep}`,
      "data-single-tap": true,
    });
  }

  /** The address of a new table with this hand's cards. @param {Position} position */
  function pathToThisDeal({ opened, game, players, seed }) {
    const options = Object.fromEntries(
      Object.entries(opened).filter(([name]) => name in game.options),
    );
    const { seats, forced } = opened;
    const level = players[1]?.computer;
    return `t/new?${queryOf({ game: opened.game, ...options, level, seats, forced, seed })}`;
  }

  /** @param {Position} position */
  function setUpForm(position) {
    const level = position.players[1]?.computer ?? "";
    draw(
      $("now-playing"),
      t("felt-now-playing", { game: gameTitle(position.opened.game), level: levelName(level) }),
    );
    field("new-seats").value = String(position.opened.seats);
    field("new-quick").checked = position.isQuickPlay;
    const game = gamePicker($("new-game"), table.lobby, { ...position.opened });
    const levels = levelPicker($("new-level"), table.lobby, [t("felt-level")], level);
    chosen = () => ({
      ...game(),
      level: levels()[0],
      seats: field("new-seats").value,
      forced: field("new-quick").checked ? "automatic" : undefined,
      auto: field("auto").checked ? undefined : "off",
      seed: readSeed(field("new-seed").value),
    });
    restoreDraft("new-table");
  }

  onSubmit("new-table", () => {
    try {
      location.assign(siteUrl(`t/new?${queryOf(chosen())}`));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      draw($("seed-error"), error.message);
      field("new-seed").focus();
      $("seed-error").scrollIntoView({ block: "nearest" });
    }
  });
  field("new-seed").oninput = () => draw($("seed-error"));
  field("auto").onchange = () => {
    table.send("auto", { on: field("auto").checked });
    scrollToFelt();
  };
  $("next-deal").onclick = () => {
    table.sendReliably("next", { hand: table.position?.hand });
    scrollToFelt();
  };
  $("share-seed").onclick = () =>
    table.position &&
    showLink({
      title: t("felt-seed-link", { seed: `${table.position.seed}` }),
      url: `${table.lobby.site}/${pathToThisDeal(table.position)}`,
      note: t("felt-seed-link-note"),
    });

  return {
    onJoined(position) {
      if (position.opened.kind !== "computer") return;
      const playing = table.seat !== null;
      $("computer-table").hidden = $("new-table").hidden = !playing;
      // No link leads back to the seat, so the address should not name it.
      if (!playing) return history.replaceState(null, "", "#watch");
      field("auto").checked = table.room.auto;
      if (wantedOnJoining.stepByStep) table.send("auto", { on: false });
      wantedOnJoining.stepByStep = false;
      if (!$("new-game").hasChildNodes()) setUpForm(position);
    },

    onEvent(event) {
      if (event.type === "auto_switched") field("auto").checked = event.on;
    },

    draw(position) {
      if (position.opened.kind !== "computer") return;
      if (table.seat === null) {
        const href = siteUrl(pathToThisDeal(position));
        draw(
          $("not-your-table"),
          h("p", {}, t("felt-not-your-table")),
          h("a.button.primary", { href }, t("felt-play-this-deal")),
        );
        return;
      }
      draw($("not-your-table"));
      draw($("seed"), position.seed);
      field("next-deal").disabled = !position.handIsOver;
      const hasStep = !table.room.auto && !position.handIsOver;
      draw($("prompt-actions"), hasStep && stepButton());
      const turn = hasStep && !table.playable.length ? table.turn?.id : undefined;
      // The focus goes on to Step once a turn, so that the arrows can still go through the hand.
      const from = turn === turnSeen ? "body" : "body, #hand *, #auto";
      if (turn && usesKeyboard() && document.activeElement?.matches(from)) focusThePlay();
      turnSeen = turn;
    },
  };
}
