// Away from the club's page, as on a replay: the way back to it, and the call to the next round.

/** @import { Me } from "../../model/api-types.js" */

import { fetchSummary, siteUrl } from "../../lib/api.js";
import { callAttention, offerAttention } from "../../lib/attention.js";
import { fetchMe, goToClub, goToSeat, storedClub } from "../../lib/clubs.js";
import { $, button, draw, h, verbatim } from "../../lib/dom.js";
import { poll } from "../../lib/poll.js";
import { preference, readersTicket } from "../../lib/storage.js";
import { t } from "../../model/wording/catalogue.js";
import * as wording from "../../model/wording/club-seat.js";

const POLL = 2000;

/** For a table at which the reader played in a club, or any other of a club's. @param {string} table */
export async function listenToClubOf(table) {
  const [ticket, lastClub] = [readersTicket(table), preference("club")];
  if (ticket?.club) return listenToClub(ticket.club, ticket.key);
  // A table never says which club it is of, so this takes the one last visited.
  if (!lastClub) return;
  const summary = await fetchSummary(table).catch(() => undefined);
  if (summary?.in_club) listenToClub(lastClub);
}

/** @param {string} club @param {string} [key]  If people share this browser, it is not guessed. */
export function listenToClub(club, key = onlyKey(club)) {
  const title = document.title;
  /** @type {Me | undefined} */
  let me;

  function drawCall() {
    const seat = me?.seat;
    const isCalled = Boolean(seat && !seat.seated);
    const text = seat ? wording.seatCall(seat) : verbatim(me?.title ?? storedClub(club).title);
    const back = () => (key ? goToClub(club, key) : location.assign(siteUrl(`c/${club}`)));
    const sit = () => key && seat && goToSeat(club, { key, name: me?.name ?? "" }, seat);
    const answer = seat
      ? button(wording.goToSeat(seat), sit, { class: "primary" })
      : button(t("room-back-to-club"), back);
    draw($("club-call"), h("div.notice", {}, h("p", {}, text), answer));
    $("club-call").toggleAttribute("data-called", isCalled);
    document.title = isCalled ? `${text} ${title}` : title;
    callAttention(isCalled ? seat?.table : undefined, `${text}`);
  }

  offerAttention();
  drawCall();
  poll({
    ask: (signal) => (key ? fetchMe(club, key, signal, me) : undefined),
    onAnswer: (answer) => {
      me = answer;
      drawCall();
    },
    onError: () => {}, // The club's own page explains any refusal.
    interval: () => POLL,
  });
}

/** @param {string} club */
function onlyKey(club) {
  const known = storedClub(club).members.filter(({ name }) => name);
  return known.length === 1 ? known[0].key : undefined;
}
