// Which member a tab is, and what the club says of them.

/** @import { Me } from "../../model/api-types.js" */
/** @import { StoredMember } from "../../lib/clubs.js" */
/** @import { ClubClient } from "./client.js" */

import { ApiError } from "../../lib/api.js";
import { fetchMe, storedClub, updateStoredClub } from "../../lib/clubs.js";
import { poll } from "../../lib/poll.js";
import { newToken, setPreference } from "../../lib/storage.js";
import { tabKeys, updateTabKeys } from "./keys.js";

const POLL = 1500;
const JOIN_REFUSALS = ["bad_invite", "bad_name", "club_full"];

export class Membership {
  /** @type {Me | undefined} */
  me;
  /** Why the tab's key is not a member's. @type {"bad_key" | "removed" | undefined} */
  refusal;
  #client;
  #refresh;

  /** @param {ClubClient} client */
  constructor(client) {
    this.#client = client;
    const [only, ...others] = this.known.length ? this.known : this.#stored;
    // A new link is for someone whom this browser does not know.
    if (!this.key && !tabKeys().relink && !others.length) updateTabKeys({ key: only?.key });
    this.#refresh = poll({
      ask: (signal) => (this.key ? fetchMe(client.id, this.key, signal, this.me) : undefined),
      onAnswer: (me) => this.#onAnswer(me),
      onError: ({ code }) => {
        client.version = undefined;
        this.#onRefusal(code);
      },
      interval: () => POLL,
    });
  }

  get key() {
    return tabKeys().key;
  }

  /** The members who have used this browser. */
  get known() {
    return this.#stored.filter(({ name }) => name);
  }

  /** Whether the tab's key was made here to join with, and the club has not yet been seen to take it. */
  get isJoining() {
    return this.#stored.some(({ key, name, removed }) => key === this.key && !name && !removed);
  }

  /** @param {string | undefined} key */
  use(key) {
    updateTabKeys({ key });
    this.me = this.refusal = this.#client.version = undefined;
    this.#refresh();
    this.#client.draw();
  }

  /** Throws an `ApiError` if it is refused. @param {string} invite @param {string} [name] */
  async join(invite, name) {
    // The key is stored before it is sent, and is sent again, so a lost answer makes no second member.
    if (!this.isJoining) {
      const key = newToken();
      this.#store({ key });
      this.use(key);
    }
    try {
      await this.post("members", { invite, name });
    } catch (error) {
      if (error instanceof ApiError && JOIN_REFUSALS.includes(error.code) && !this.me)
        this.forget();
      throw error;
    }
  }

  /** Make a change with the member's key. @param {string} path @param {object} [fields] */
  async post(path, fields) {
    try {
      await this.#client.post(path, { key: this.key, ...fields });
    } finally {
      await this.#refresh();
    }
  }

  forget() {
    const members = this.#stored.filter(({ key }) => key !== this.key);
    updateStoredClub(this.#client.id, { members });
    this.use(undefined);
  }

  get #stored() {
    return storedClub(this.#client.id).members;
  }

  /** @param {StoredMember} member */
  #store(member) {
    const members = this.#stored;
    const place = members.findIndex(({ key }) => key === member.key);
    members[place < 0 ? members.length : place] = member;
    updateStoredClub(this.#client.id, { members });
  }

  /** @param {Me} me */
  #onAnswer(me) {
    if (me.name === null || !this.key) return this.#onRefusal("bad_key");
    const before = this.me;
    [this.me, this.refusal] = [me, undefined];
    this.#client.version = me.version;
    if (me.name !== before?.name) {
      this.#store({ key: this.key, name: me.name });
      setPreference("club", this.#client.id);
      updateStoredClub(this.#client.id, { title: me.title });
      if (tabKeys().relink) updateTabKeys({ relink: undefined });
    }
    if (me.version !== before?.version) this.#client.draw();
  }

  /** @param {string} code */
  #onRefusal(code) {
    if ((code !== "bad_key" && code !== "removed") || code === this.refusal) return;
    // The key stays: its join may be on its way, a backup may be restored, or a removal undone.
    if (code === "removed" && this.key) this.#store({ key: this.key, removed: true });
    [this.me, this.refusal] = [undefined, code];
    this.#client.draw();
  }
}
