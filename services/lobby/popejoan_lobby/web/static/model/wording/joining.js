// The wording on the way from a link to a seat.

/** @import { Loss } from "../room-state.js" */
/** @import { Refusal } from "../api-types.js" */

import { choice, t } from "./catalogue.js";
import { describeRefusal } from "./common.js";
import { formatDuration } from "./format.js";

/**
 * A title and an explanation for a refused join.
 * @param {Refusal} refusal
 * @param {Pick<Lobby, "room_lasts">} lobby
 * @param {Loss} [loss]  How the key lost its seat, if that is known.
 */
export function joinFailure(refusal, { room_lasts }, loss) {
  /** @type {Record<string, {label: string, outcome: string}>} */
  const known = {
    invite_used: choice("joining-invite-used"),
    bad_invite: choice("joining-bad-invite"),
    bad_key: choice("joining-bad-key"),
    unseated: choice("joining-unseated"),
    too_many_watchers: choice("joining-crowded"),
    room_full: choice("joining-full"),
    expired: choice("joining-expired", { duration: formatDuration(room_lasts) }),
  };
  const failure = loss ? choice(`joining-lost-${loss}`) : known[refusal.code];
  return failure
    ? [failure.label, failure.outcome]
    : [t("common-failed"), describeRefusal(refusal)];
}
