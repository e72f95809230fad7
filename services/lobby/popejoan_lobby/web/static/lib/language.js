// The language switch. The choice is a cookie, since the server needs it to write the page.

import { t } from "../model/wording/catalogue.js";
import { messageOf, request, siteUrl } from "./api.js";
import { field } from "./dom.js";
import { keepDrafts } from "./drafts.js";
import { toast } from "./toast.js";

const COOKIE = "popejoan.language";
const YEAR = 365 * 24 * 3600;
const TIME_LIMIT = 5000;
const select = field("language");
const shown = select.value;

const isRemembered = () => document.cookie.includes(`${COOKIE}=${select.value}`);

function remember() {
  const { pathname } = new URL(siteUrl(""));
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store API.
  document.cookie = `${COOKIE}=${select.value}; path=${pathname}; max-age=${YEAR}; samesite=lax`;
}

/** @param {string} reason */
function refuse(reason) {
  select.value = shown;
  toast(reason);
}

// Safari keeps a cookie from a script for only a week, so each visit renews it.
if (isRemembered()) remember();

select.onchange = async () => {
  try {
    // Without the server, a reload would leave the browser's error page in place of the game.
    await request("lobby", undefined, AbortSignal.timeout(TIME_LIMIT));
  } catch (error) {
    return refuse(messageOf(error));
  }
  remember();
  if (!isRemembered()) return refuse(t("common-language-needs-cookies"));
  keepDrafts();
  location.reload();
};
