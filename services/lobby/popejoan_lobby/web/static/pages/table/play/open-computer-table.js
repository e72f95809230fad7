// Opening a computer table from a link.

import { ApiError, request, siteUrl } from "../../../lib/api.js";
import { newToken, preference, storeTicket } from "../../../lib/storage.js";
import * as wording from "../../../model/wording/felt.js";

const MAX_SEED = 10 ** 15;

/**
 * Parse a seed as people type it. If it is blank, the server chooses one.
 * @param {string} typed
 */
export function readSeed(typed) {
  const digits = typed.normalize("NFKC").replace(/\s/g, "");
  if (!digits) return undefined;
  if (/^\d+$/.test(digits) && Number(digits) <= MAX_SEED) return Number(digits);
  throw new ApiError("bad_seed", wording.badSeed(MAX_SEED));
}

/**
 * Open the table that a link such as `t/new?seats=4&seed=42` asks for.
 * @param {URLSearchParams} wanted
 */
export async function openComputerTable(wanted) {
  const { seats = 4, seed = "", ...rest } = Object.fromEntries(wanted);
  const body = { ...rest, seats: Number(seats) || 0, seed: readSeed(seed) };
  const { table, invites } = await (await request("computer-tables", body)).json();
  const name = preference("name") ?? wording.labels.defaultName;
  const ticket = { key: newToken(), invite: invites[0].invite, name, nonce: newToken() };
  storeTicket(table, ticket, sessionStorage);
  history.replaceState(null, "", siteUrl(`t/${table}`));
  return String(table);
}
