// The wording of what a club's organiser is told.

/** @import { Club } from "../api-types.js" */

import { membersFree, membersHere, tablesInPlay } from "../club.js";
import { t } from "./catalogue.js";

/** What the organiser should know before starting a round. @param {Club} club */
export function readiness(club) {
  const [here, tables] = [membersHere(club).length, tablesInPlay(club).length];
  if (tables) {
    const count = membersFree(club).length;
    const inPlay = t("club-organiser-in-play", { count: tables });
    return count ? `${inPlay} ${t("club-organiser-waiting", { count })}` : inPlay;
  }
  if (!here) return t("club-organiser-nobody-here");
  const present = t("club-organiser-here", { count: here });
  return here < 3 ? `${present} ${t("club-organiser-make-up-three")}` : present;
}
