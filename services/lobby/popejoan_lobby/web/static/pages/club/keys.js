// The invites that a tab has, and the organiser's key.

/** @import { ClubKeys } from "../../lib/storage.js" */
/** @import { ClubClient } from "./client.js" */

import { fetchMe, storedClub, updateStoredClub } from "../../lib/clubs.js";
import { poll } from "../../lib/poll.js";
import { tabState, updateTabState } from "../../lib/storage.js";
import { readFragment } from "../../lib/table-link.js";
import { toast } from "../../lib/toast.js";
import { workingInvite } from "../../model/club.js";
import { t } from "../../model/wording/catalogue.js";

const INVITES_KEPT = 5;
const RETRY = 2000;

/** @returns {ClubKeys} */
export const tabKeys = () => tabState().club ?? {};

/** @param {ClubKeys} change @param {string} [url] */
export function updateTabKeys(change, url) {
  updateTabState({ club: { ...tabKeys(), ...change } }, url);
}

/** Move a link's keys into the tab, so that the address bar holds nobody's own, should it be shown. */
export function takeKeysFromLink() {
  const { organiser, key, relink, invite } = readFragment(location.hash);
  const keys = { organiser, key, relink, invites: invite && [invite] };
  const given = Object.fromEntries(Object.entries(keys).filter(([, value]) => value));
  // The link to join stays: people pass it on, or move from a messaging app to their browser.
  const fragment = invite && !organiser ? `#invite=${invite}` : "";
  updateTabKeys(given, location.pathname + fragment);
}

export class Keys {
  /** The organiser's key, once the club is known to take it. @type {string | undefined} */
  organiser;
  #client;

  /** @param {ClubClient} client @param {() => void} onOrganiser  It is called once, if at all. */
  constructor(client, onOrganiser) {
    this.#client = client;
    this.organiser = storedClub(client.id).organiser;
    if (this.organiser) onOrganiser();
    // A link that was cut short must not replace a stored key that works.
    const unchecked = () => tabKeys().organiser !== this.organiser && tabKeys().organiser;
    poll({
      ask: (signal) => {
        const key = unchecked();
        return key ? fetchMe(client.id, key, signal) : undefined;
      },
      onAnswer: ({ organiser, title }) => {
        if (!organiser) return this.#reject();
        if (!this.organiser) onOrganiser();
        this.#accept(title);
      },
      onError: ({ code }) => code === "bad_key" && this.#reject(),
      interval: () => RETRY,
    });
  }

  /** Every invite that this tab or browser has had, newest first. */
  get invites() {
    const all = [...(tabKeys().invites ?? []), ...storedClub(this.#client.id).invites];
    return [...new Set(all)];
  }

  /** The one that still works. */
  get invite() {
    const { club } = this.#client;
    return club && workingInvite(club, this.invites);
  }

  /** Store the invites that this tab has, and any new one. @param {string} [fresh] */
  keepInvites(fresh) {
    const all = [fresh, this.invite, ...this.invites].flatMap((invite) => invite ?? []);
    const invites = [...new Set(all)].slice(0, INVITES_KEPT);
    updateTabKeys({ invites });
    updateStoredClub(this.#client.id, { invites });
  }

  /** @param {string} title */
  #accept(title) {
    this.organiser = tabKeys().organiser;
    updateStoredClub(this.#client.id, { organiser: this.organiser, title });
    this.keepInvites();
    this.#client.draw();
  }

  #reject() {
    updateTabKeys({ organiser: undefined });
    if (!this.organiser) toast(t("club-people-bad-organiser-key"));
  }
}
