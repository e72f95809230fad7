// The review page: follows a review as it arrives, and shows its report or a lead to try again.

/** @import { ReviewLink } from "../../model/links.js" */
/** @import { Review } from "../../model/review/review.js" */

import "../../lib/top-bar.js";
import "../../lib/input.js";
import { ApiError, isUnknownTable, mayPass, messageOf, siteUrl } from "../../lib/api.js";
import { $, button, h } from "../../lib/dom.js";
import { showMessage, showScreen } from "../../lib/screens.js";
import { readReviewLink, reviewFragment } from "../../model/links.js";
import { t } from "../../model/wording/catalogue.js";
import { listenToClubOf } from "../club/call.js";
import { followReview } from "./follow.js";
import { drawLeads, returnToLead } from "./leads.js";
import { drawReport } from "./report.js";
import { drawLeadToTry } from "./try-again.js";

/**
 * @typedef {object} Visit  What the page's parts draw from.
 * @property {string} table
 * @property {Review} review
 * @property {ReviewLink} link  With the seat whose leads are shown.
 * @property {Set<number>} tried  The leads whose answers have been shown.
 */

const table = location.pathname.split("/").at(-1) ?? "";
/** @type {Visit["tried"]} */
const tried = new Set();
let link = readReviewLink(location.hash);
/** @type {Review | undefined} */
let review;
let following = new AbortController();

async function open() {
  following.abort();
  following = new AbortController();
  review = undefined;
  showMessage(t("review-opening"));
  try {
    await followReview(table, link.hand, following.signal, (latest) => {
      review = latest;
      show();
    });
  } catch (error) {
    review = undefined;
    const tooSoon = error instanceof ApiError && error.code === "too_soon";
    showMessage(
      tooSoon
        ? t("review-nothing-yet")
        : mayPass(error)
          ? t("review-unreachable")
          : t("review-failed"),
      isUnknownTable(error) ? t("review-gone") : messageOf(error),
      button(t("common-try-again"), open),
      tooSoon && link.hand !== undefined && h("a.button", { href: "#" }, t("review-show-all")),
    );
  }
}

/** @param {Review} review @returns {Visit} */
function visitOf(review) {
  const { seats, reader } = review;
  const person = seats.find(({ computer }) => !computer);
  const seat = (seats[link.seat ?? -1] ?? seats[reader ?? -1] ?? person ?? seats[0]).seat;
  return { table, review, link: { ...link, seat, from: undefined }, tried };
}

function show() {
  if (!review) return;
  const visit = visitOf(review);
  const lead = review.lead(link.lead);
  $("to-report").setAttribute("href", reviewFragment({ ...visit.link, lead: undefined }));
  $("to-replay").setAttribute("href", siteUrl(`r/${table}#hand=${review.wanted[0]}`));
  showScreen(lead ? "felt" : "report");
  if (lead) return drawLeadToTry(visit, lead);
  drawReport(visit);
  // Whoever comes back from a lead's replay has seen its answer.
  const replayed = review.lead(link.from);
  if (replayed) tried.add(replayed.n);
  drawLeads(visit);
  if (!replayed) return;
  link.from = undefined;
  returnToLead(replayed.n);
}

addEventListener("hashchange", () => {
  const before = link;
  link = readReviewLink(location.hash);
  if (link.hand !== before.hand || !review) return open();
  show();
  if (before.lead && !link.lead) returnToLead(before.lead);
});

open();
listenToClubOf(table);
