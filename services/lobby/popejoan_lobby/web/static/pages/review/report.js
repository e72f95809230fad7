// The report: its story, its honours, and each player's account.

/** @import { Honour } from "../../model/review/honours.js" */
/** @import { Review } from "../../model/review/review.js" */
/** @import { SeatReport } from "../../model/api-types.js" */
/** @import { Visit } from "./main.js" */

import { cardFace } from "../../felt/card.js";
import { withCards } from "../../felt/text.js";
import { $, draw, field, h, markNames, screenReaderText, verbatim } from "../../lib/dom.js";
import { showLink } from "../../lib/share.js";
import { reviewFragment } from "../../model/links.js";
import { honours } from "../../model/review/honours.js";
import { t } from "../../model/wording/catalogue.js";
import { levelName, playerName, shortLived } from "../../model/wording/common.js";
import { formatSigned } from "../../model/wording/format.js";
import * as wording from "../../model/wording/review.js";
import { luckChart } from "./luck-chart.js";

// The Pope for good luck, and the card that is missing from the pack for bad.
const EMBLEMS = { sharpest: "KS", luckiest: "9D", unluckiest: "8D", dealer: "JC" };
const PARTS = /** @type {const} */ (["dealing", "luck", "choices"]);

/** @param {Visit} visit */
export function drawReport({ table, review, link }) {
  const { seating, seats, status, hands, wanted } = review;
  draw($("report-overline"), verbatim(wording.overline(review)));
  $("report").dataset.status = status;
  draw($("verdict"), h("p", {}, markNames(wording.verdict(review), seating.players)));
  draw($("report-scores"), status === "done" && markNames(wording.scores(review), seating.players));
  draw($("progress"), status !== "done" && progress(review));
  $("findings").hidden = !hands.length;
  const awards = honours(review).map((honour) => honourItem(review, honour));
  draw($("honours"), awards);
  draw($("luck-chart"), ...luckChart(review));
  const accounts = seats
    .toSorted((a, b) => b.result - a.result)
    .map((each) => account(review, each));
  draw($("accounts"), accounts);
  draw($("on-the-board"), wording.onTheBoard(review));

  const count = review.lastHand - review.firstHand + 1;
  const all = Array.from({ length: count }, (_, index) => review.firstHand + index);
  draw(
    $("hands-select"),
    h("option", { value: "" }, wording.allHands(review)),
    all.map((hand) => h("option", { value: hand }, t("common-hand", { hand }))),
  );
  $("hands-label").hidden = count === 1;
  const choice = field("hands-select");
  choice.value = link.hand === undefined ? "" : String(wanted[0]);
  choice.onchange = () => {
    location.hash = reviewFragment({ hand: Number(choice.value) || undefined, seat: link.seat });
  };
  // With no seat, so that each reader is shown their own leads.
  const url = `${review.lobby.site}/review/${table}${link.hand ? `#hand=${link.hand}` : ""}`;
  const note = shortLived(seating.opened, review.lobby);
  draw($("short-lived"), note);
  $("share-review").onclick = () => showLink({ title: t("review-link"), url, note });
}

/** A card for each hand, which turns over when it has been reviewed. @param {Review} review */
function progress(review) {
  const { hands, wanted } = review;
  return h(
    "div",
    {
      role: "progressbar",
      "aria-label": t("review-progress"),
      "aria-valuemax": wanted.length,
      "aria-valuenow": hands.length,
      "aria-valuetext": t("common-of", { part: hands.length, all: wanted.length }),
    },
    wanted.map((hand) => h("span", { "data-reviewed": hands.includes(hand) }, hand)),
  );
}

/** @param {Review} review @param {Honour} honour */
function honourItem({ seating }, honour) {
  const emblem = "lead" in honour ? honour.lead.card : EMBLEMS[honour.kind];
  return h(
    "li",
    { "data-key": honour.kind },
    h("span.emblem", { "aria-hidden": "true", "data-key": emblem }, cardFace(emblem)),
    h("h3", {}, t("review-honour", { kind: honour.kind })),
    h("p.holder", {}, markNames(wording.names(seating, honour.seats), seating.players)),
    h("p.citation", {}, withCards(wording.citation(honour))),
  );
}

/** @param {Review} review @param {SeatReport} report */
function account({ seating, seats, byOthers, hands }, report) {
  const { seat, result, computer } = report;
  const longest = Math.max(1, ...seats.flatMap((each) => PARTS.map((p) => Math.abs(each[p]))));
  const uncounted = byOthers.filter((lead) => lead.seat === seat).length;
  const notes = [
    report.hands < hands.length && t("review-own-hands", { own: report.hands, all: hands.length }),
    wording.record(report),
    uncounted > 0 && t("review-not-counted", { count: uncounted }),
  ];
  const parts = PARTS.map((part) =>
    h(
      "div",
      { "data-part": part, vars: { share: report[part] / longest } },
      h("dt", {}, t("review-part", { part })),
      h("dd", { "data-sign": Math.sign(report[part]) }, formatSigned(report[part])),
    ),
  );
  return h(
    "li",
    { "data-seat": seat },
    h(
      "h4",
      {},
      h(
        "span.who",
        {},
        verbatim(playerName(seating, seat)),
        " ",
        h("small", {}, computer && levelName(computer)),
      ),
      h(
        "span.result",
        { "aria-hidden": "true", "data-sign": Math.sign(result) },
        formatSigned(result),
      ),
      screenReaderText(`, ${t("review-in-all", { result: formatSigned(result) })}`),
    ),
    h("dl", {}, parts),
    h("p.aside", {}, notes.filter(Boolean).join(" ")),
  );
}
