// What the pages work out from a club's state.

/** @import { Club, ClubTable, Member, Round, Standing } from "./api-types.js" */

import { sha256 } from "./sha256.js";

/** @typedef {ClubTable & {round: number}} RoundTable  `round` counts from 1 each evening. */
/**
 * @typedef {Pick<Member, "member" | "name"> & Partial<Member> & {removed?: boolean}} ListedMember
 */

/** @param {Club} club */
export const membersHere = ({ members }) => members.filter(({ here }) => here);

/** @param {Club} club */
export const isEveningOn = ({ evening, evening_over }) => evening > 0 && !evening_over;

/** @param {ClubTable} table */
export const isInPlay = ({ status }) => status === "waiting" || status === "playing";

/** @param {ClubTable} table */
const membersAt = ({ seats }) => seats.flatMap(({ member }) => member ?? []);

/** @param {Round} round @returns {RoundTable[]} */
export const tablesOf = ({ tables, round_of_evening: round }) =>
  tables.map((table) => ({ ...table, round }));

/** The latest round's number within its evening, or 0. @param {Club} club */
export const latestRound = ({ rounds }) => rounds.at(-1)?.round_of_evening ?? 0;

/**
 * The latest round's tables, and then those of this evening's earlier rounds that are still in play
 * and that someone has not left for a later table.
 * @param {Club} club
 * @returns {RoundTable[]}
 */
export function currentTables(club) {
  /** @type {Set<number>} */
  const seatedLater = new Set();
  const rounds = club.rounds.filter(({ evening }) => evening === club.evening).toReversed();
  return rounds.flatMap((round) => {
    const current = tablesOf(round).filter(
      (table) =>
        round.round === club.round ||
        (isInPlay(table) && membersAt(table).some((member) => !seatedLater.has(member))),
    );
    for (const member of round.tables.flatMap(membersAt)) seatedLater.add(member);
    return current;
  });
}

/** @param {Club} club */
export const tablesInPlay = (club) =>
  isEveningOn(club) ? currentTables(club).filter(isInPlay) : [];

/** @param {Club} club */
export const membersFree = ({ members }) => members.filter(({ free }) => free);

/** @param {ClubTable} table @param {number | null | undefined} member */
export const sitsAt = (table, member) => membersAt(table).some((each) => each === member);

/**
 * Those who left after playing, or were removed lately. They may need renaming or reinstating.
 * @param {Club} club
 * @returns {ListedMember[]}
 */
export function formerMembers({ members, standings, actions }) {
  const listed = new Set(members.map(({ member }) => member));
  return [...standings.filter(({ disowned }) => !disowned), ...actions].flatMap(
    ({ member, name }) => {
      if (!member || !name || listed.has(member)) return [];
      listed.add(member);
      return { member, name, removed: true };
    },
  );
}

/** @param {Standing[]} standings */
export const leaders = (standings) => standings.filter(({ place }) => place === 1);

/**
 * The invite that still opens the club, if it is among these.
 * @param {Pick<Club, "invite_hint">} club
 * @param {string[]} invites
 */
export function workingInvite({ invite_hint }, invites) {
  return invites.find((invite) => sha256(invite).startsWith(invite_hint));
}

/** Whether a name holds what was typed, whatever the case and accents. @param {string} name @param {string} typed */
export function nameMatches(name, typed) {
  /** @param {string} text */
  const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
  return plain(name).includes(plain(typed));
}
