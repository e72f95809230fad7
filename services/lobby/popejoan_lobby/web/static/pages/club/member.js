// A member's own panel, and the bar that calls them to their seat.

/** @import { View } from "./client.js" */
/** @import { ClubPage } from "./main.js" */

import { ask } from "../../lib/ask.js";
import { callAttention, offerAttention } from "../../lib/attention.js";
import { goToSeat } from "../../lib/clubs.js";
import { $, button, draw, h, verbatim } from "../../lib/dom.js";
import { showLink } from "../../lib/share.js";
import { storageHasFailed } from "../../lib/storage.js";
import { choice, t } from "../../model/wording/catalogue.js";
import * as wording from "../../model/wording/club-people.js";
import * as seatWording from "../../model/wording/club-seat.js";
import { actionButton, attempt, offerRename } from "./actions.js";

/** @param {ClubPage} page @returns {View} */
export function member({ client, membership }) {
  /** @param {string} what @param {object} [fields] */
  const post = (what, fields) =>
    membership.post(`members/${membership.me?.member}/${what}`, fields);

  $("private-link").onclick = () => {
    const url = client.link(`#key=${membership.key}`);
    showLink({ url, title: t("common-private-link"), note: t("club-people-private-link-note") });
  };
  $("own-choices").onclick = () => {
    const own = membership.me?.name ?? "";
    ask(
      verbatim(own),
      {
        ...choice("club-people-choice-rename"),
        act: () => offerRename(own, (name) => post("name", { name })),
      },
      { ...choice("club-people-choice-someone-else"), act: () => membership.use(undefined) },
      { ...choice("club-people-choice-forget"), act: () => membership.forget() },
      { ...choice("club-people-choice-leave"), act: () => attempt("leave", () => post("removal")) },
    );
  };

  offerAttention();
  return ({ title }) => {
    const { me, key = "" } = membership;
    const seat = me?.seat;
    const call = seat && seatWording.seatCall(seat);
    document.title = call && !seat.seated ? `${call} ${title}` : title;
    callAttention(seat && !seat.seated ? seat.table : undefined, call ?? "");
    const go = () => seat && goToSeat(client.id, { key, name: me.name ?? "" }, seat);
    const goButton = seat && button(seatWording.goToSeat(seat), go, { class: "primary large" });
    draw($("call"), call && h("p", {}, call), goButton);
    $("member").hidden = !me;
    if (!me) return;
    draw($("member-name"), me.name);
    draw($("member-status"), wording.ownStatus(me));
    const label = t(me.here ? "club-people-leaving" : "club-people-here");
    const setHere = () => post("presence", { here: !me.here });
    draw($("presence"), actionButton(label, label, setHere, { class: !me.here && "primary" }));
    $("not-remembered").hidden = !storageHasFailed();
  };
}
