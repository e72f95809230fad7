// The wording of a club's past: its seasons, its evenings and a member's results.

/** @import { EveningOutline, MembersEvening, SeasonOutline } from "../api-types.js" */

import { counted, formatList, LOCALE } from "./format.js";

export const labels = {
  overline: "Past evenings and champions",
  noResults: "There are no results yet.",
  evening: "Evening",
  place: "Place",
  tonight: "The club’s page",
  par: "par",
  tryAgain: "Try again",
};

const DAY = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium" });

/** In the reader's own zone. @param {{started_at: number}} evening */
export const day = ({ started_at }) => DAY.format(started_at);

/** @param {EveningOutline} evening */
export const eveningTitle = (evening) => `Evening ${evening.evening}, ${day(evening)}`;

/** @param {string[]} names */
const fewNames = (names) => (names.length > 3 ? `${names.length} players` : formatList(names));

/** @param {EveningOutline} evening */
export function eveningOutcome({ over, winners, players }) {
  if (!over) return "Under way";
  return players ? `${fewNames(winners)} won · ${counted(players, "player")}` : "No results";
}

/** @param {SeasonOutline} season */
export function seasonOutcome({ over, champions }) {
  if (!over) return "Under way";
  return champions.length ? fewNames(champions) : "No results";
}

/** @param {SeasonOutline} season */
export const seasonNote = (season) =>
  season.champions.length ? `Won by ${seasonOutcome(season)}` : seasonOutcome(season);

/** @param {MembersEvening} evening */
export const placeOf = ({ standing, players }) => `${standing.place} of ${players}`;

/** @param {MembersEvening[]} evenings */
export function career(evenings) {
  const won = evenings.filter(({ over, standing }) => over && standing.place === 1).length;
  return `${counted(evenings.length, "evening")}, ${won || "none"} won`;
}

/** @param {MembersEvening[]} evenings */
export function chartTitle(evenings) {
  const ratings = evenings.map(({ standing }) => standing.rating ?? 0);
  return `Rating by evening, from ${Math.min(...ratings)} at lowest to ${Math.max(...ratings)} at highest`;
}
