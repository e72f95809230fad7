// The way to a table or a club from the home screen's app, which has no address bar. On an iPhone
// it shares no storage with Safari either, so a seat is carried here by its private link.

import { siteUrl } from "../../lib/api.js";
import { $, draw, field, onSubmit } from "../../lib/dom.js";
import { restoreDraft } from "../../lib/drafts.js";
import { t } from "../../model/wording/catalogue.js";

// Only the page is taken from the link, since the same site may have several addresses.
const PAGE = /\/((?:t|c|r|review)\/[0-9a-z]+\S*)/;

$("open-link").hidden = false;
restoreDraft("open-link");
onSubmit("open-link", () => {
  const page = field("link").value.match(PAGE)?.[1];
  if (page) location.assign(siteUrl(page));
  else draw($("link-error"), t("home-not-a-link"));
});
