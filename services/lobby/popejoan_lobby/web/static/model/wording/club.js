// The wording of what everyone sees of a club: its state, its tables and its standings.

/** @import { Club, ClubTable, OrganisersAction, Standing } from "../api-types.js" */
/** @import { Part } from "./catalogue.js" */

import { isEveningOn, latestRound, leaders, membersHere } from "../club.js";
import { LOCALE, parts, t } from "./catalogue.js";
import { shownName } from "./common.js";
import { formatList } from "./format.js";

const MOMENT = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium", timeStyle: "short" });

/** @param {Club} club */
export function clubStatus(club) {
  const [here, all] = [membersHere(club).length, club.members.length];
  if (!all) return t("club-no-members");
  const present = t("club-members-here", { here, all });
  return isEveningOn(club) ? `${roundTitle(latestRound(club))} · ${present}` : present;
}

/** @param {string[]} names */
export const fewNames = (names) =>
  names.length > 3 ? t("club-players", { count: names.length }) : formatList(names.map(shownName));

/** Names nobody until the evening has ended. @param {Club} club */
export function eveningWinners(club) {
  const names = club.evening_over ? leaders(club.evening_standings).map(({ name }) => name) : [];
  if (!names.length) return undefined;
  // Once people are here again, the next evening is about to begin.
  const id = membersHere(club).length ? "club-won-last-time" : "club-won-evening";
  return t(id, { names: fewNames(names) });
}

/** @param {Club} club */
export const eveningTitle = ({ round, evening_over }) =>
  t(round && evening_over ? "club-last-evening" : "club-this-evening");

/** The server names a season that has no title in English. @param {string} title */
export function seasonTitle(title) {
  const number = title.match(/^Season (\d+)$/)?.[1];
  return number ? t("club-season", { number }) : title;
}

/** @param {number} round */
export const roundTitle = (round) => t("club-round", { round });

/** @param {number} table @param {number} [round]  Given only for a table of an earlier round. */
export const tableTitle = (table, round) =>
  round ? t("club-round-and-table", { round, table }) : t("club-table", { table });

/** @param {ClubTable} table */
export function tableProgress({ status, hand, hands }) {
  if (status === "waiting") return t("club-seating");
  if (status === "playing") return t("common-hand-of", { hand: Math.min(hand + 1, hands), hands });
  if (status === "finished") return t("club-finished");
  return hand ? t("club-stopped", { hand }) : t("club-not-played");
}

/** The small print under a name in the standings. @param {Standing} standing */
export function record({ matches, wins, removed, disowned }) {
  const facts = [
    t("club-matches", { count: matches }),
    wins && t("club-wins", { count: wins }),
    removed && !disowned && t("club-has-left"),
  ];
  return facts.filter(Boolean).join(", ");
}

/** @param {number} at */
export const moment = (at) => MOMENT.format(at);

/** @param {OrganisersAction} action @param {(text: string) => Part} mark  Sets a name apart. */
export function organisersAction({ kind, name: stored, was }, mark) {
  const shown = kind === "season" ? seasonTitle : shownName;
  const name = stored === null ? t("club-former-member") : mark(shown(stored));
  return was
    ? parts("club-renamed", { was: mark(shownName(was)), name })
    : parts("club-action", { kind, name });
}
