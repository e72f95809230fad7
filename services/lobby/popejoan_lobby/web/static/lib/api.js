// The HTTP API. URLs are relative to this file, which is served from
// static/VERSION/lib/, so any path prefix works.

/** @import { RefusalReason, Summary } from "../model/api-types.js" */

import { t } from "../model/wording/catalogue.js";
import { describeRefusal } from "../model/wording/common.js";

/** @param {string} path */
export function siteUrl(path) {
  return new URL(`../../../${path}`, import.meta.url).href;
}

export class ApiError extends Error {
  /** @param {string} code @param {string} message @param {RefusalReason} [reason] */
  constructor(code, message, reason) {
    super(message);
    this.code = code;
    this.reason = reason;
  }
}

/**
 * GET, or with a body POST. Any failure is an `ApiError` whose message can be shown.
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @param {Record<string, string>} [headers]
 */
export async function request(path, body, signal, headers) {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  const response = await fetch(siteUrl(`api/${path}`), { ...post, signal }).catch(() => null);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  throw new ApiError(
    refusal?.code ?? "unreachable",
    refusal?.message ? describeRefusal(refusal) : t("common-unreachable"),
    refusal?.reason,
  );
}

/** A body can be cut off, or be a hotel's login page. @returns {never} */
export function failAsUnreachable() {
  throw new ApiError("unreachable", t("common-unreachable"));
}

/** @param {Response} response */
export const jsonOf = (response) => response.json().catch(failAsUnreachable);

/** @param {Response} response */
export const blobOf = (response) => response.blob().catch(failAsUnreachable);

/** @returns {Promise<Lobby>} */
export async function fetchLobby() {
  const lobby = await jsonOf(await request("lobby"));
  // A proxy may hide from the server that its visitors come by HTTPS, but the page can tell.
  const isHidden = lobby.site.startsWith("http:") || lobby.loopback_only;
  if (location.protocol !== "https:" || !isHidden) return lobby;
  const loopback_only = /^(localhost|127[.\d]+|\[::1\])$/.test(location.hostname);
  return { ...lobby, site: siteUrl("").slice(0, -1), loopback_only };
}

/**
 * With the server's time, since the device's clock may be wrong.
 * @param {string} table
 * @returns {Promise<Summary & {now: number}>}
 */
export async function fetchSummary(table) {
  const response = await request(`tables/${table}`);
  return { ...(await jsonOf(response)), now: Date.parse(response.headers.get("Date") ?? "") };
}

/** @param {unknown} error */
export function isUnknownTable(error) {
  return error instanceof ApiError && error.code === "unknown_table";
}

/** Whether trying again might work. @param {unknown} error */
export function mayPass(error) {
  const passing = ["unreachable", "unavailable", "too_many_requests"];
  return error instanceof ApiError && passing.includes(error.code);
}

/** @param {unknown} error */
export function messageOf(error) {
  if (error instanceof ApiError) return error.message;
  throw error;
}
