// The clubs that this browser belongs to. Only a browser that has one loads this.

/** @import { StoredClub } from "../../lib/clubs.js" */

import { ApiError, messageOf, siteUrl } from "../../lib/api.js";
import { ask } from "../../lib/ask.js";
import { fetchMe, forgetClub, storedClubs } from "../../lib/clubs.js";
import { $, button, draw, h, verbatim } from "../../lib/dom.js";
import { choice, t } from "../../model/wording/catalogue.js";
import * as wording from "../../model/wording/club-seat.js";
import { actionOn } from "../../model/wording/common.js";

const CLUBS_LISTED = 30;

export async function drawClubs() {
  const items = await Promise.all(storedClubs().slice(0, CLUBS_LISTED).map(loadItem));
  draw($("club-list"), items);
  $("clubs").hidden = !items.some(Boolean);
}

/** @param {StoredClub} stored */
async function loadItem({ club, title = t("club-seat-unknown-club"), organiser, members }) {
  const key = members.find(({ name }) => name)?.key ?? organiser;
  if (!key) return null;
  try {
    const me = await fetchMe(club, key);
    const status = wording.standing({ ...me, organiser: Boolean(organiser) });
    return clubItem(club, me.title, status, Boolean(me.seat));
  } catch (error) {
    // The keys stay, since an organiser's cannot be replaced, and a backup may bring the club back.
    if (error instanceof ApiError && error.code === "unknown_club") return null;
    return clubItem(club, title, messageOf(error), false);
  }
}

/** @param {string} club @param {string} title @param {string} status @param {boolean} hasSeat */
function clubItem(club, title, status, hasSeat) {
  const forget = () => {
    forgetClub(club);
    drawClubs();
  };
  return h(
    "li",
    { "data-key": club, "data-yours": hasSeat },
    h(
      "a",
      { href: siteUrl(`c/${club}`) },
      h("b", {}, verbatim(title)),
      h("span.room-status", {}, status),
    ),
    button(
      t("common-remove"),
      () => ask(verbatim(title), { ...choice("club-seat-choice-forget"), act: forget }),
      {
        "aria-label": actionOn(t("common-remove"), title),
      },
    ),
  );
}
