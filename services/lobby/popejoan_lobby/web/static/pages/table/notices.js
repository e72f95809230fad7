// Notices, shown until they no longer apply or are dismissed, and the server's errors as toasts.

/** @import { RefusalReason } from "../../model/api-types.js" */

import { $, button, draw, h, markNames } from "../../lib/dom.js";
import { tabState, updateTabState } from "../../lib/storage.js";
import { toast } from "../../lib/toast.js";
import { t } from "../../model/wording/catalogue.js";
import { describeRefusal } from "../../model/wording/common.js";

/**
 * @typedef {object} Notice
 * @property {string} key  A notice that has been dismissed comes back under a new key.
 * @property {string} text
 * @property {Child[]} [actions]
 * @property {boolean} [canWait]  It is not urgent enough to cover the board.
 */

// This comes of a second tap on a played card.
/** @type {RefusalReason[]} */
const HARMLESS_ERRORS = ["stale_turn"];
const DISMISSALS_KEPT = 50;

/**
 * @param {TableClient} table
 * @param {((table: TableClient, position: Position) => Notice[])[]} sources  The most urgent first.
 * @returns {View}
 */
export function notices(table, ...sources) {
  /** A new key for each time that the connection or the computers fail. */
  let troubles = 0;

  /** @returns {Notice[]} */
  function connectionNotices() {
    const key = `trouble ${performance.timeOrigin} ${troubles}`;
    if (table.connection === "reconnecting" && !table.isQuiet) {
      return [
        { key, text: `${t("room-reconnecting")} ${table.serverProblem || t("room-game-is-safe")}` },
      ];
    }
    if (table.waitingForComputer) return [{ key, text: t("room-waiting-for-computer") }];
    troubles += 1;
    return [];
  }

  /** @param {Notice} notice @param {Position} position */
  function noticeBox({ key, text, actions = [] }, { players }) {
    const putAway = () => {
      dismiss(key);
      table.draw();
    };
    return h(
      "div.notice",
      { "data-key": key },
      h("p", {}, markNames(text, players)),
      actions.length > 0 && h("span.actions", {}, ...actions),
      button("×", putAway, { class: "dismiss", "aria-label": t("room-dismiss") }),
    );
  }

  return {
    onFrame(frame) {
      if (frame.type !== "error" || table.seat === null) return;
      if (!HARMLESS_ERRORS.includes(frame.reason) && !$("rename").matches("[open]")) {
        toast(describeRefusal(frame));
      }
    },

    draw(position) {
      const { screen } = document.body.dataset;
      const isAtTable = screen === "felt" || screen === "waiting-room";
      const more = isAtTable ? sources.flatMap((source) => source(table, position)) : [];
      const all = [...connectionNotices(), ...more].filter(({ key }) => !isDismissed(key));
      const onFelt = screen === "felt" ? all : [];
      // On the felt they lie over the board, which has room for one at a time.
      const urgent = onFelt.find(({ canWait }) => !canWait);
      const other = onFelt.find(({ canWait }) => canWait);
      draw($("felt-notices"), urgent && noticeBox(urgent, position));
      draw($("quiet-notice"), other && noticeBox(other, position));
      draw($("notices"), screen !== "felt" && all.map((notice) => noticeBox(notice, position)));
    },
  };
}

/** @param {string} key */
export function isDismissed(key) {
  return Boolean(tabState().dismissed?.includes(key));
}

/** @param {string} key */
export function dismiss(key) {
  if (isDismissed(key)) return;
  updateTabState({ dismissed: [...(tabState().dismissed ?? []), key].slice(-DISMISSALS_KEPT) });
}
