// The wording of the wait after a hand.

import { othersNotReady, secondsUntilDeal } from "../waits.js";
import { t } from "./catalogue.js";
import { about, playerName } from "./common.js";
import { formatList } from "./format.js";

/**
 * What the room is waiting for after a hand.
 * @param {TableState} table
 * @param {Position} position
 */
export function afterHand(table, position, { brief = false } = {}) {
  const { rematch, expired } = table.room;
  if (rematch) return t("room-rematch-called", about(position, rematch.by));
  if (!position.handIsOver || position.winners.length) return "";
  if (position.opened.kind !== "room" || expired) return "";
  const seconds = secondsUntilDeal(table);
  if (brief) return t("room-next-deal-brief", { seconds });
  const deal = t("room-next-deal", { seconds });
  const names = othersNotReady(table, position).map((seat) => {
    const name = playerName(position, seat);
    return table.connected.includes(seat) ? name : t("room-away", { name });
  });
  if (!names.length) return deal;
  return `${deal} ${t("room-waiting-for", { names: formatList(names) })}`;
}
