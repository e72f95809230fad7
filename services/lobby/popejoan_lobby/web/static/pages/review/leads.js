// One player's costliest leads. The better card stays folded away until the lead has been tried.

/** @import { Lead } from "../../model/api-types.js" */
/** @import { Visit } from "./main.js" */

import { cardFace } from "../../felt/card.js";
import { withCards } from "../../felt/text.js";
import { siteUrl } from "../../lib/api.js";
import { $, draw, field, h, markNames } from "../../lib/dom.js";
import { updateTabState } from "../../lib/storage.js";
import { reviewFragment } from "../../model/links.js";
import { t } from "../../model/wording/catalogue.js";
import { about, playerName } from "../../model/wording/common.js";
import { cardSymbol } from "../../model/wording/format.js";
import * as wording from "../../model/wording/review.js";

/** @param {Visit} visit */
export function drawLeads(visit) {
  const { review, link } = visit;
  const [seating, seat] = [{ ...review.seating, seat: review.reader }, link.seat ?? 0];
  const title = () => markNames(t("review-costliest", about(seating, seat)), seating.players);
  draw($("costliest-title"), title());
  draw($("to-costliest"), h("span", {}, title()));
  $("to-costliest").hidden = review.status !== "done";
  $("to-costliest").onclick = () => {
    $("costliest-title").focus({ preventScroll: true });
    $("costliest").scrollIntoView();
  };
  const options = review.seats.map(({ seat: value }) =>
    h("option", { value, translate: "no" }, playerName(seating, value)),
  );
  draw($("whose"), options);
  field("whose").value = String(seat);
  field("whose").onchange = () =>
    location.replace(reviewFragment({ hand: link.hand, seat: Number(field("whose").value) }));

  const leads = review.costliest(seat).map((lead) => leadItem(visit, lead));
  const none = wording.noMistakes(seating, review.seats[seat], review.status === "done");
  draw(
    $("leads"),
    leads.length ? h("ol", {}, leads) : h("p", {}, markNames(none, seating.players)),
  );
}

/** After a lead has been tried, go back to where it is in the report. @param {number} n */
export function returnToLead(n) {
  const item = $("leads").querySelector(`[data-key="${n}"]`);
  item?.querySelector("a")?.focus({ preventScroll: true });
  (item ?? $("costliest")).scrollIntoView({ block: "center" });
}

/** @param {Visit} visit @param {Lead} lead */
function leadItem({ table, review, link, tried }, lead) {
  const seating = { ...review.seating, seat: review.reader };
  const replay = siteUrl(`r/${table}#n=${lead.n - 1}&seat=${lead.seat}&better=${lead.best}`);
  /** @param {string} spec @param {string} label @param {string} href @param {() => void} [onclick] */
  const action = (spec, label, href, onclick) =>
    h(
      spec,
      {
        href,
        onclick,
        "aria-label": t("review-for-lead", { label, card: cardSymbol(lead.card), hand: lead.hand }),
      },
      label,
    );
  // The page is empty when Back loads it again, so the browser cannot restore its scrolling.
  const keepPlace = () => updateTabState({}, reviewFragment({ ...link, from: lead.n }));
  const { position } = review.before(lead);
  const choices = position.hands[lead.seat]?.filter((card) =>
    lead.options.some((option) => option.card === card),
  );
  return h(
    "li",
    { "data-key": lead.n },
    h(
      "div.choices",
      { "aria-hidden": "true" },
      choices?.map((card) => h("span", { "data-led": card === lead.card }, cardFace(card))),
    ),
    h("h4", {}, t("common-hand", { hand: lead.hand })),
    h("p", {}, withCards(wording.mistake(seating, lead), seating.players)),
    h(
      "p.actions",
      {},
      action("a.button.primary", t("review-try-lead"), reviewFragment({ ...link, lead: lead.n })),
      action("a.button", t("review-see-replay"), replay, keepPlace),
    ),
    h(
      "details",
      { open: tried.has(lead.n) },
      h("summary", {}, t("review-answer")),
      h("p", {}, withCards(wording.answer(position, lead, lead.card))),
    ),
  );
}
