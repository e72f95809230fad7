// Draws the position that a replay has reached.

/** @import { Timeline } from "../../model/timeline.js" */

import { cardFace } from "../../felt/card.js";
import { cardRow, drawFelt, drawHistory } from "../../felt/felt.js";
import { drawHand } from "../../felt/hand.js";
import { fittedName } from "../../felt/text.js";
import { siteUrl } from "../../lib/api.js";
import { $, draw, h, markNames } from "../../lib/dom.js";
import { showScreen } from "../../lib/screens.js";
import { readReplayLink, reviewFragment } from "../../model/links.js";
import { shortNameParts } from "../../model/short-names.js";
import { t } from "../../model/wording/catalogue.js";
import { chart } from "./chart.js";

/** @param {Timeline} timeline */
export function drawPosition(timeline) {
  const { position, finalPosition, seat, history, toPlay, better } = timeline;
  showScreen("felt");
  drawFelt(position, toPlay);
  drawHistory(history, position);
  const caption = better ? t("replay-better-lead", { card: better }) : history.lines.at(-1)?.text;
  draw($("prompt"), markNames(caption, position.players));
  drawHand(position, seat, (card) => {
    const marks = {
      "data-hinted": card === better && t("felt-advised"),
      "data-playable": card === better,
    };
    return h("li", { "data-key": card, ...marks }, cardFace(card));
  });
  draw($("hands"), seat === null && everyHand(timeline));
  draw($("chart"), chart(finalPosition, position.hand));
  linkToReview(timeline);
}

/** @param {Timeline} timeline */
function everyHand({ position }) {
  const { seats, hands, dealtHands, spare } = position;
  const rows = seats.map((seat) =>
    cardRow(fittedName(shortNameParts(position, seat)), dealtHands[seat] ?? [], hands[seat]),
  );
  return [...rows, cardRow(t("replay-not-dealt"), spare ?? [])];
}

/** A saved log has no review, and a computer table has one for each hand. @param {Timeline} timeline */
function linkToReview({ position, seat, reviewedLead: from }) {
  const { table } = readReplayLink(location);
  const hand = position.opened.kind === "computer" ? position.hand : undefined;
  $("review").hidden = table === "open";
  $("review").setAttribute(
    "href",
    siteUrl(`review/${table}${reviewFragment({ hand, seat, from })}`),
  );
}
