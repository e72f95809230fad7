// The review page: follows a review as it arrives, and shows its report or a lead to try again.

/** @import { ReviewLink } from "../../model/links.js" */
/** @import { Review } from "../../model/review/review.js" */

import "../../lib/contrast.js";
import "../../lib/input.js";
import { ApiError, messageOf, siteUrl } from "../../lib/api.js";
import { $, button, h } from "../../lib/dom.js";
import { showMessage, showScreen } from "../../lib/screens.js";
import { readersTicket } from "../../lib/storage.js";
import { readReviewLink, reviewFragment } from "../../model/links.js";
import { labels } from "../../model/wording/review.js";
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
 * @property {number | null} reader  The seat that this browser played, if any.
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
  try {
    await followReview(table, link.hand, following.signal, (latest) => {
      review = latest;
      show();
    });
  } catch (error) {
    review = undefined;
    const tooSoon = error instanceof ApiError && error.code === "too_soon";
    showMessage(
      tooSoon ? labels.nothingYet : labels.failed,
      messageOf(error),
      button(labels.tryAgain, open),
      tooSoon && link.hand !== undefined && h("a.button", { href: "#" }, labels.showAll),
    );
  }
}

/** @param {Review} review @returns {Visit} */
function visitOf(review) {
  const { seats, seating } = review;
  const reader = seating.seat ?? readersTicket(table)?.seat ?? null;
  const person = seats.find(({ computer }) => !computer);
  const seat = (seats[link.seat ?? -1] ?? seats[reader ?? -1] ?? person ?? seats[0]).seat;
  return { table, review, link: { ...link, seat }, reader, tried };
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
  drawLeads(visit);
}

addEventListener("hashchange", () => {
  const before = link;
  link = readReviewLink(location.hash);
  if (link.hand !== before.hand || !review) {
    scrollTo(0, 0);
    return open();
  }
  show();
  if (before.lead && !link.lead) returnToLead(before.lead);
});

open();
listenToClubOf(table);
