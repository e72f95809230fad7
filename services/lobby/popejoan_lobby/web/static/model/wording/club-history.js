// The wording of a club's past: its seasons, its evenings and a member's results.

/** @import { EveningOutline, MembersEvening, SeasonOutline } from "../api-types.js" */

import { LOCALE, t } from "./catalogue.js";
import { fewNames } from "./club.js";

const DAY = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium" });

/** In the reader's own zone. @param {{started_at: number}} evening */
export const day = ({ started_at }) => DAY.format(started_at);

/** @param {EveningOutline} evening */
export const eveningTitle = (evening) =>
  t("club-history-evening-title", { evening: evening.evening, day: day(evening) });

/** @param {EveningOutline} evening */
export function eveningOutcome({ over, winners, players }) {
  if (!over) return t("club-history-under-way");
  if (!players) return t("club-history-no-winner");
  return t("club-history-evening-won", { names: fewNames(winners), players });
}

/** @param {SeasonOutline} season */
export function seasonOutcome({ over, champions }) {
  if (!over) return t("club-history-under-way");
  return champions.length ? fewNames(champions) : t("club-history-no-winner");
}

/** @param {SeasonOutline} season */
export const seasonNote = (season) =>
  season.champions.length
    ? t("common-won-by", { names: seasonOutcome(season) })
    : seasonOutcome(season);

/** @param {MembersEvening} evening */
export const placeOf = ({ standing, players }) =>
  t("common-of", { part: standing.place ?? 0, all: players });

/** @param {MembersEvening[]} evenings */
export function career(evenings) {
  const won = evenings.filter(({ over, standing }) => over && standing.place === 1).length;
  return t("club-history-career", { evenings: evenings.length, won });
}

/** @param {MembersEvening[]} evenings */
export function chartTitle(evenings) {
  const ratings = evenings.map(({ standing }) => standing.rating ?? 0);
  return t("club-history-chart", { lowest: Math.min(...ratings), highest: Math.max(...ratings) });
}
