// Keeps a club's state fresh, and hands it to the views, which redraw when it changes.

/** @import { Club, Lobby } from "../../model/api-types.js" */

import { ApiError, jsonOf, request } from "../../lib/api.js";
import { $, draw, h } from "../../lib/dom.js";
import { poll } from "../../lib/poll.js";
import { showMessage, showScreen } from "../../lib/screens.js";
import { t } from "../../model/wording/catalogue.js";

/** @typedef {(club: Club, lobby: Lobby) => void} View */
/** @typedef {{version?: string, at: number}} Read  When the club was asked for. */

const FASTEST_POLL = 1000;
/** All the members' phones together then read the club about 25 times a second. */
const POLL_FOR_EACH_MEMBER = 40;
/** The club also changes with no new version, as when a room is deleted. */
const LONGEST_UNREAD = 60_000;
const WRITE_TIME_LIMIT = 15_000;

export class ClubClient {
  /** @type {View[]} */
  views = [];
  /** @type {Club | undefined} */
  club;
  /** @type {Lobby | undefined} */
  lobby;
  /** For the few screens that everyone relies on: the organiser's and the television. */
  pollsFast = false;
  /** From a member's own poll. While it stays the same, the club is not read. @type {string | undefined} */
  version;
  /** @type {Read | undefined} */
  #lastRead;
  /** @type {string | null} */
  #tag = null;
  #isGone = false;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.refresh = poll({
      ask: (signal) => (this.#isWanted ? this.#fetch(signal) : undefined),
      onAnswer: (answer) => this.#onAnswer(answer),
      onError: (error) => this.#onError(error),
      interval: () => {
        const readers = this.pollsFast ? 0 : (this.club?.members.length ?? 0);
        return Math.max(FASTEST_POLL, readers * POLL_FOR_EACH_MEMBER);
      },
    });
    // Another link to the same club differs only in its fragment, so the browser does not reload.
    // Nor does it on going forward to a table.
    addEventListener("popstate", () => location.reload());
  }

  /** A link for someone else or another device. @param {string} rest */
  link(rest) {
    return `${this.lobby?.site}/c/${this.id}${rest}`;
  }

  /** Make a change, which is always safe to send again. @param {string} path @param {object} body */
  async post(path, body) {
    const signal = AbortSignal.timeout(WRITE_TIME_LIMIT);
    const send = async () => jsonOf(await request(`clubs/${this.id}/${path}`, body, signal));
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "unreachable")) throw error;
      // Only the answer may have been lost. The button would then have changed its meaning, so
      // someone who was told to try again would undo the change, or start a second round.
      return await send();
    } finally {
      this.#lastRead = undefined;
      await this.refresh();
    }
  }

  draw() {
    if (!this.club || !this.lobby || this.#isGone) return;
    showScreen("club");
    for (const view of this.views) view(this.club, this.lobby);
  }

  get #isWanted() {
    if (!this.club) return true;
    const last = this.#lastRead;
    const isUnchanged =
      this.version && this.version === last?.version && Date.now() - last.at < LONGEST_UNREAD;
    return document.visibilityState === "visible" && (this.pollsFast || !isUnchanged);
  }

  /** @param {AbortSignal} signal */
  async #fetch(signal) {
    this.lobby ??= await jsonOf(await request("lobby", undefined, signal));
    const read = { version: this.version, at: Date.now() };
    // The browser asks whether its copy is still good, and answers with that copy if it is.
    const response = await request(`clubs/${this.id}`, undefined, signal);
    const tag = response.headers.get("ETag");
    return { read, tag, club: tag && tag === this.#tag ? undefined : await jsonOf(response) };
  }

  /** @param {{read: Read, tag: string | null, club?: Club}} answer */
  #onAnswer({ read, tag, club }) {
    this.#lastRead = read;
    draw($("notices"));
    if (!club) return;
    [this.#tag, this.club, this.#isGone] = [tag, club, false];
    this.draw();
  }

  /** @param {ApiError} error */
  #onError({ code, message }) {
    this.#lastRead = undefined;
    if (code === "unknown_club" || code === "not_found") {
      [this.#tag, this.#isGone] = [null, true];
      showMessage(t("club-no-club"), t("club-no-club-reason"));
    } else if (this.club) {
      draw($("notices"), h("div.notice", {}, h("p", {}, t("club-reconnecting"))));
    } else {
      showMessage(t("common-failed"), code === "unreachable" ? t("club-not-reached-yet") : message);
    }
  }
}
