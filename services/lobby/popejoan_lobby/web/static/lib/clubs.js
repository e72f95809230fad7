// What this browser keeps of its clubs, and the way between a club's page and its tables.

/** @import { Me, OwnSeat } from "../model/api-types.js" */
/** @import { TabState } from "./storage.js" */

import { jsonOf, request, siteUrl } from "./api.js";
import { preference, setPreference, storedTable, tabState } from "./storage.js";

/**
 * @typedef {object} StoredClub
 * @property {string} club
 * @property {string} [title]
 * @property {string} [organiser]  The organiser's key.
 * @property {string[]} invites  Newest first. The club's `invite_hint` tells which one works.
 * @property {string} [television]  The television's key.
 * @property {StoredMember[]} members
 *
 * @typedef {object} StoredMember
 * @property {string} key
 * @property {string} [name]  It is set while the club knows the key.
 * @property {boolean} [removed]
 */

/** Newest first. @returns {StoredClub[]} */
export function storedClubs() {
  try {
    return JSON.parse(preference("clubs") ?? "[]");
  } catch {
    return [];
  }
}

/** @param {string} club @returns {StoredClub} */
export function storedClub(club) {
  return storedClubs().find((each) => each.club === club) ?? { club, invites: [], members: [] };
}

/** @param {string} club @param {Partial<StoredClub>} change */
export function updateStoredClub(club, change) {
  const [before, clubs] = [storedClub(club), storedClubs()];
  const after = { ...before, ...change };
  // A write that changes nothing could still overwrite what another tab has just stored.
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  setPreference("clubs", JSON.stringify([after, ...clubs.filter((each) => each.club !== club)]));
}

/** @param {string} club */
export function forgetClub(club) {
  setPreference("clubs", JSON.stringify(storedClubs().filter((each) => each.club !== club)));
}

/**
 * @param {string} club
 * @param {string} key
 * @param {AbortSignal} [signal]
 * @param {Me} [known]  The last answer for this key, which the server then need not repeat.
 * @returns {Promise<Me>}
 */
export async function fetchMe(club, key, signal, known) {
  const response = await request(`clubs/${club}/me`, { key, seen: known?.version }, signal);
  return known && response.status === 204 ? known : jsonOf(response);
}

/**
 * The member's key is the invite. There is no nonce yet: the table's page makes one when it has
 * seen and stored the commitment.
 * @param {string} club
 * @param {{key: string, name: string}} member
 * @param {OwnSeat} seat
 */
export function goToSeat(club, { key, name }, { table }) {
  const known = storedTable(table).tickets.find((ticket) => ticket.key === key);
  const ticket = { ...(known ?? { key, invite: key, name }), club, offered: true };
  go(`t/${table}`, { ticket, club: tabState().club });
}

/** @param {string} club @param {string} key  The member's. */
export function goToClub(club, key) {
  go(`c/${club}`, { club: { ...tabState().club, key } });
}

/**
 * The keys go in the tab's history, which works with site data blocked, and which no other tab or
 * address bar can show.
 * @param {string} path
 * @param {TabState} state
 */
function go(path, state) {
  // A second tap, while the next page loads, would make Back lead to that page again.
  if (location.href === siteUrl(path)) return;
  history.pushState(state, "", siteUrl(path));
  location.reload();
}
