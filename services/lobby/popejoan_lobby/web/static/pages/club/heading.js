// The club's title, and how its evening stands.

/** @import { View } from "./client.js" */

import { $, draw, markNames } from "../../lib/dom.js";
import { leaders } from "../../model/club.js";
import { t } from "../../model/wording/catalogue.js";
import * as wording from "../../model/wording/club.js";
import { gameTitle } from "../../model/wording/common.js";

/** @type {View} */
export function heading(club) {
  const winners = wording.eveningWinners(club);
  draw($("club-game"), t("club-of-game", { game: gameTitle(club.game) }));
  draw($("club-title"), club.title);
  draw($("club-status"), wording.clubStatus(club));
  draw($("club-winners"), winners && markNames(winners, leaders(club.evening_standings)));
}
