// The wording of what everyone sees of a club: its state, its tables and its standings.

/** @import { Club, ClubTable, OrganisersAction, Standing } from "../api-types.js" */

import { isEveningOn, latestRound, leaders, membersHere } from "../club.js";
import { formatList, LOCALE, parts, plural } from "./format.js";

export const labels = {
  failed: "That did not work",
  notReachedYet: "The club cannot be reached yet. This page keeps trying.",
  reconnecting: "Reconnecting… What you see may be out of date.",
  noClub: "There is no club here",
  noClubReason: "It has been deleted, or part of the link is missing.",
  joiningLink: "Link to join the club",
  noRounds: "The tables will be here when the first round starts.",
  watch: "Watch",
  replay: "Replay",
  review: "Review",
  noReplay: "No replay",
  won: "won",
  bot: "a\u00a0bot",
  awaited: "awaited",
  absent: "did not come",
  tooLate: "too late to count",
  tables: "Tables",
  thisSeason: "This season",
  allTime: "All time",
  noResults: "The standings begin when the first hand ends.",
  place: "Place",
  player: "Player",
  rating: "Rating",
  counters: "Counters",
  gaveAway: "Gave away",
  nothing: "–",
  showFewer: "Show fewer",
  whoIsHere: "Who is here",
  nobodyHere: "Nobody yet.",
  pause: "Pause",
  resume: "Resume",
};

const MOMENT = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} game */
export const clubOf = (game) => `A club for ${game}`;

/** @param {number} count */
export const showAll = (count) => `Show all ${count}`;

/** @param {Club} club */
export function clubStatus(club) {
  const [here, all] = [membersHere(club).length, club.members.length];
  const present = plural(all, {
    one: `${here} of ${all} member here`,
    other: `${here} of ${all} members here`,
  });
  if (!all) return "No members yet";
  return isEveningOn(club) ? `Round ${latestRound(club)} · ${present}` : present;
}

/** Names nobody until the evening has ended. @param {Club} club */
export function eveningWinners(club) {
  const names = club.evening_over ? leaders(club.evening_standings).map(({ name }) => name) : [];
  if (!names.length) return undefined;
  const winners = names.length > 3 ? `${names.length} players` : formatList(names);
  // Once people are here again, the next evening is about to begin.
  return membersHere(club).length ? `${winners} won last time` : `${winners} won the evening`;
}

/** @param {Club} club */
export const eveningTitle = ({ round, evening_over }) =>
  round && evening_over ? "Last evening" : "This evening";

/** @param {number} round */
export const roundTitle = (round) => `Round ${round}`;

/** @param {number} round */
export const latestRoundTitle = (round) => `Round ${round}, the latest`;

/** @param {number} number @param {number} [round]  Given only for a table of an earlier round. */
export const tableTitle = (number, round) =>
  round ? `Round ${round}, table ${number}` : `Table ${number}`;

/** @param {ClubTable} table */
export function tableProgress({ status, hand, hands }) {
  if (status === "waiting") return "Seating";
  if (status === "playing") return `Hand ${Math.min(hand + 1, hands)} of ${hands}`;
  if (status === "finished") return "Finished";
  return hand ? `Stopped after hand ${hand}` : "Not played";
}

/** @param {number} part */
export const replayPart = (part) => `Replay, part ${part}`;

/** @param {number} number */
export const oneDecimal = (number) => number.toFixed(1);

/** @param {number} counters */
export const gaveAway = (counters) => `gave away ${oneDecimal(counters)}`;

/** @param {number} counters */
export const aHand = (counters) => `${oneDecimal(counters)}\u00a0a\u00a0hand`;

/** The small print under a name in the standings. @param {Standing} standing */
export function record({ matches, wins, removed, disowned }) {
  const played = plural(matches, { one: `${matches} match`, other: `${matches} matches` });
  const facts = [played, wins && `${wins}\u00a0won`, removed && !disowned && "has\u00a0left"];
  return facts.filter(Boolean).join(", ");
}

/** @param {number} at */
export const moment = (at) => MOMENT.format(at);

/** @param {OrganisersAction} action @param {(text: string) => Part} mark  Sets a name apart. */
export function organisersAction({ kind, name, was }, mark) {
  const who = name === null ? "a former member" : mark(name);
  return {
    new_link: parts`Made a new link for ${who}`,
    removal: parts`Removed ${who}`,
    reinstatement: parts`Let ${who} back in`,
    rename: was ? parts`Renamed ${mark(was)} to ${who}` : parts`Changed the name of ${who}`,
    joining_link: ["Replaced the link to join"],
    television: ["Replaced the television’s link, and the link to join"],
    season: parts`Started the season ${who}`,
  }[kind];
}

/** Which part of a long list is on the screen. @param {number} first @param {number} last @param {number} all */
export const range = (first, last, all) => `${first}–${last} of ${all}`;
