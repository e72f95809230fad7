// What the pages work out from a club's state.

/** @import { Club, ClubTable, Member, Standing } from "./api-types.js" */

import { sha256 } from "./sha256.js";

/** @typedef {ClubTable & {round: number}} RoundTable */
/**
 * @typedef {Pick<Member, "member" | "name"> & Partial<Member & Standing>} ListedMember
 *   A member who has been removed appears only in the standings.
 */

/** @param {Club} club */
export const membersHere = ({ members }) => members.filter(({ here }) => here);

/** @param {Club} club */
export const isEveningOn = ({ evening, evening_over }) => evening > 0 && !evening_over;

/** @param {ClubTable} table */
export const isInPlay = ({ status }) => status === "waiting" || status === "playing";

/** @param {ClubTable} table */
const membersAt = ({ seats }) => seats.flatMap(({ member }) => member ?? []);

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
  return rounds.flatMap(({ round, tables }) => {
    const current = tables.filter(
      (table) =>
        round === club.round ||
        (isInPlay(table) && membersAt(table).some((member) => !seatedLater.has(member))),
    );
    for (const member of tables.flatMap(membersAt)) seatedLater.add(member);
    return current.map((table) => ({ ...table, round }));
  });
}

/** @param {Club} club */
export const tablesInPlay = (club) =>
  isEveningOn(club) ? currentTables(club).filter(isInPlay) : [];

/** The members who are here and have no table in play. @param {Club} club */
export function membersFree(club) {
  const busy = new Set(tablesInPlay(club).flatMap(membersAt));
  return membersHere(club).filter(({ member }) => !busy.has(member));
}

/** @param {ClubTable} table @param {number | null | undefined} member */
export const sitsAt = (table, member) => membersAt(table).some((each) => each === member);

/** Members who have left stay in the standings, where a name may still need changing. @param {Club} club */
export const formerMembers = ({ standings }) =>
  standings.filter(({ removed, disowned }) => removed && !disowned);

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
