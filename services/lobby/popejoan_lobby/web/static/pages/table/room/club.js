// At a club's table: the way back to the club, and on to the next round. Only such a table loads this.

/** @import { Me } from "../../../model/api-types.js" */
/** @import { Notice } from "../notices.js" */

import { jsonOf, messageOf, request } from "../../../lib/api.js";
import { fetchMe, goToClub, goToSeat } from "../../../lib/clubs.js";
import { button } from "../../../lib/dom.js";
import { poll } from "../../../lib/poll.js";
import { storedTable, updateStoredTable } from "../../../lib/storage.js";
import { t } from "../../../model/wording/catalogue.js";
import * as wording from "../../../model/wording/club-seat.js";

const POLL = { playing: 5000, over: 1500 };

export class ClubTable {
  /** @type {Me | undefined} */
  #me;
  #table;
  #club;
  #key;

  /** @param {TableClient} table @param {string} club @param {string} key  The member's. */
  constructor(table, club, key) {
    this.#table = table;
    this.#club = club;
    this.#key = key;
    poll({
      ask: (signal) => fetchMe(club, key, signal, this.#me),
      onAnswer: (me) => {
        this.#me = me;
        this.#learnWhoIsExpected(me).catch(messageOf);
        table.draw();
      },
      // The table says when the server is lost, and the club's page explains any refusal.
      onError: () => {},
      interval: () => (table.isOver ? POLL.over : POLL.playing),
    });
  }

  /** @param {Record<string, unknown>} [attributes] */
  backButton(attributes) {
    return button(t("room-back-to-club"), () => goToClub(this.#club, this.#key), attributes);
  }

  /** What stands in place of a rematch. */
  nextButton() {
    const next = this.#nextSeat;
    const attributes = { class: "primary" };
    return next
      ? button(
          t("club-seat-on-to-round", { round: next.seat.round_of_evening }),
          next.go,
          attributes,
        )
      : this.backButton(attributes);
  }

  /** @returns {Notice[]} */
  notices() {
    const next = this.#nextSeat;
    if (!next) return [];
    const { seat, go } = next;
    const actions = [button(wording.goToSeat(seat), go)];
    return [{ key: `club ${seat.table}`, text: wording.seatCall(seat), actions }];
  }

  get #nextSeat() {
    const [seat, name] = [this.#me?.seat, this.#me?.name ?? ""];
    if (!seat || seat.table === this.#table.id) return undefined;
    return { seat, go: () => goToSeat(this.#club, { key: this.#key, name }, seat) };
  }

  /** So that the waiting room can name those who have not come. @param {Me} me */
  async #learnWhoIsExpected({ seat }) {
    const { id, position } = this.#table;
    if (seat?.table !== id || position?.hand || storedTable(id).expected) return;
    const { tables } = await jsonOf(await request(`clubs/${this.#club}/rounds/${seat.round}`));
    const expected = tables[seat.number - 1].members;
    updateStoredTable(id, (record) => Object.assign(record, { expected }));
    this.#table.draw();
  }
}
