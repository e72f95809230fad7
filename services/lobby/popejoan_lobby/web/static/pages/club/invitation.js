// Asks the club for its joining link whenever that changes, as the organiser and the television may.

/** @import { ClubInvitation } from "../../model/api-types.js" */
/** @import { ClubClient } from "./client.js" */

import { jsonOf, request } from "../../lib/api.js";
import { poll } from "../../lib/poll.js";

const RETRY = 1000;

/**
 * @param {ClubClient} client
 * @param {() => string | undefined} key
 * @param {(invitation: ClubInvitation) => void} onAnswer
 */
export function followInvitation(client, key, onAnswer) {
  /** The `invite_hint` for which the club has answered, and that for which it was last asked. */
  let [answered, asked] = ["", ""];
  poll({
    ask: (signal) => {
      asked = client.club?.invite_hint ?? "";
      if (!key() || asked === answered) return undefined;
      return request(`clubs/${client.id}/invitation`, { key: key() }, signal).then(jsonOf);
    },
    onAnswer: (invitation) => {
      answered = asked;
      onAnswer(invitation);
      client.draw();
    },
    onError: ({ code }) => {
      if (code === "not_allowed" || code === "bad_key") answered = asked;
    },
    interval: () => RETRY,
  });
}
