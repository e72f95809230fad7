// A member's own panel, and the bar that calls them to their seat.

/** @import { Me } from "../../model/api-types.js" */
/** @import { View } from "./client.js" */
/** @import { ClubPage } from "./main.js" */

import { ask } from "../../lib/ask.js";
import { callAttention, offerAttention } from "../../lib/attention.js";
import { goToSeat } from "../../lib/clubs.js";
import { $, button, draw, h, verbatim } from "../../lib/dom.js";
import { showLink } from "../../lib/share.js";
import { storageHasFailed } from "../../lib/storage.js";
import * as wording from "../../model/wording/club-people.js";
import * as seatWording from "../../model/wording/club-seat.js";
import { actionButton, attempt, offerRename } from "./actions.js";

const { labels, choices } = wording;

/** @param {ClubPage} page @returns {View} */
export function member({ client, membership }) {
  /** @param {Me} me @param {string} what @param {object} [fields] */
  const post = (me, what, fields) => membership.post(`members/${me.member}/${what}`, fields);

  function showPrivateLink() {
    const url = client.link(`#key=${membership.key}`);
    showLink({ url, title: labels.privateLink, note: labels.privateLinkNote });
  }

  /** @param {Me} me */
  function showMore(me) {
    const own = me.name ?? "";
    ask(
      verbatim(own),
      { ...choices.rename, act: () => offerRename(own, (name) => post(me, "name", { name })) },
      { ...choices.someoneElse, act: () => membership.use(undefined) },
      { ...choices.forget, act: () => membership.forget() },
      { ...choices.leave, act: () => attempt("leave", () => post(me, "removal")) },
    );
  }

  /** @param {Me} me */
  function ownButtons(me) {
    const setHere = () => post(me, "presence", { here: !me.here });
    return [
      me.here
        ? actionButton("leaving", labels.leaving, setHere, { class: "presence" })
        : actionButton("here", labels.here, setHere, { class: "presence primary" }),
      button(labels.privateLinkButton, showPrivateLink),
      button(labels.more, () => showMore(me)),
    ];
  }

  offerAttention();
  return ({ title }) => {
    const { me, key } = membership;
    const seat = me?.seat;
    const call = seat && seatWording.seatCall(seat);
    document.title = call && !seat.seated ? `${call} ${title}` : title;
    callAttention(seat && !seat.seated ? seat.table : undefined, call ?? "");
    draw(
      $("call"),
      key &&
        seat && [
          h("p", {}, call),
          button(
            seatWording.goToSeat(seat),
            () => goToSeat(client.id, { key, name: me.name ?? "" }, seat),
            {
              class: "primary large",
            },
          ),
        ],
    );
    $("member").hidden = !me;
    if (!me) return;
    draw($("member-name"), me.name);
    draw($("member-status"), wording.ownStatus(me));
    draw($("member-actions"), ownButtons(me));
    $("not-remembered").hidden = !storageHasFailed();
  };
}
