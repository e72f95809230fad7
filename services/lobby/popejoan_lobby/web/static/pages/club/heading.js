// The club's title, and how its evening stands.

/** @import { View } from "./client.js" */

import { $, draw, markNames } from "../../lib/dom.js";
import { leaders } from "../../model/club.js";
import * as wording from "../../model/wording/club.js";

/** @type {View} */
export function heading(club, lobby) {
  const winners = wording.eveningWinners(club);
  draw($("club-game"), wording.clubOf(lobby.games[club.game].title));
  draw($("club-title"), club.title);
  draw($("club-status"), wording.clubStatus(club));
  draw($("club-winners"), winners && markNames(winners, leaders(club.evening_standings)));
}
