// Getting attention: the tab's title, a chime or a notification if wanted, and words for screen readers.

import { callAttention, offerAttention } from "../../../lib/attention.js";
import { $, h, markNames } from "../../../lib/dom.js";
import { t } from "../../../model/wording/catalogue.js";
import { gameTitle } from "../../../model/wording/common.js";
import * as wording from "../../../model/wording/felt.js";

const ANNOUNCEMENTS_KEPT = 20;

/** @param {TableClient} table @returns {View} */
export function alerts(table) {
  let turnSeen = 0;
  let joined = false;
  let title = "";

  offerAttention();

  /** @param {string} text */
  function announce(text) {
    const log = $("announcements");
    log.append(h("p", {}, markNames(text, table.position?.players ?? [])));
    if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
  }

  return {
    onJoined({ run }) {
      // The events before joining are not announced one by one, but a new deal must be heard.
      const { lines } = table.history;
      if (!joined) for (const { text } of run.length ? lines.slice(-1) : lines) announce(text);
      joined = true;
    },

    onFrame(frame) {
      if (frame.type === "events" && frame.events.some(({ type }) => type === "erased")) {
        $("announcements").replaceChildren();
      }
    },

    onEvent(_, sentence) {
      if (sentence) announce(sentence);
    },

    draw(position) {
      const turn = table.playable.length > 0 && table.turn;
      const game = gameTitle(position.opened.game);
      const [clubCall] = table.club?.notices() ?? [];
      const call = turn
        ? { key: `turn ${turn.id}`, text: t("felt-your-turn-title", { game }) }
        : clubCall;
      const wanted = call ? String(call.text) : game;
      callAttention(call?.key, wanted);
      // Writing the same title again would undo a translation.
      if (wanted !== title) document.title = title = wanted;
      if (!turn || turn.id === turnSeen) return;
      turnSeen = turn.id;
      announce(wording.prompt(table, position));
    },
  };
}
