// Opening a computer table from a link.

import { ApiError, fetchLobby, siteUrl } from "../../../lib/api.js";
import { openNew } from "../../../lib/opening.js";
import { newToken, preference, storeTicket } from "../../../lib/storage.js";
import { MAX_SEED, parseSeed } from "../../../model/seed.js";
import { t } from "../../../model/wording/catalogue.js";
import { DEFAULT_NAME } from "../../../model/wording/common.js";

/** What the link asked for that can be set only once the table is joined. */
export const wantedOnJoining = { stepByStep: false };

/** If it is blank, the server chooses one. @param {string} [typed] */
export function readSeed(typed = "") {
  const seed = parseSeed(typed);
  if (Number.isNaN(seed)) throw new ApiError("bad_seed", t("felt-bad-seed", { most: MAX_SEED }));
  return seed;
}

/**
 * Open the table that a link such as `t/new?seats=4&seed=42` asks for.
 * @param {URLSearchParams} wanted
 */
export async function openComputerTable(wanted) {
  // A link may bring the punctuation of the sentence that it ended.
  const fields = [...wanted].map(([name, value]) => [name, value.replace(/[.,;:!?)/]+$/, "")]);
  const { seats, seed, game, level, forced, pace, auto, ...rest } = Object.fromEntries(fields);
  const numbers = {
    seats: Number(seats ?? 4) || 0,
    seed: readSeed(seed),
    pace: pace && Number(pace),
  };
  const body = { ...numbers, game, level, forced, ...(await gameOptionsAmong(rest)) };
  wantedOnJoining.stepByStep = auto === "off";
  const { table, invites } = await openNew("computer-tables", body);
  const name = preference("name") ?? DEFAULT_NAME;
  const ticket = { key: newToken(), invite: invites[0].invite, name, nonce: newToken() };
  storeTicket(table, ticket, true);
  history.replaceState(null, "", siteUrl(`t/${table}`));
  return String(table);
}

/**
 * Chat apps add parameters of their own to a link, and the server would refuse them.
 * @param {Record<string, string>} fields
 */
async function gameOptionsAmong(fields) {
  if (!Object.keys(fields).length) return {};
  const games = Object.values((await fetchLobby()).games);
  const known = games.flatMap(({ options }) => Object.keys(options));
  return Object.fromEntries(Object.entries(fields).filter(([name]) => known.includes(name)));
}
