// The language switch. The choice is a cookie, since the server needs it to write the page.

import { siteUrl } from "./api.js";
import { field } from "./dom.js";

const COOKIE = "popejoan.language";
const YEAR = 365 * 24 * 3600;
const select = field("language");

function remember() {
  const { pathname } = new URL(siteUrl(""));
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store API.
  document.cookie = `${COOKIE}=${select.value}; path=${pathname}; max-age=${YEAR}; samesite=lax`;
}

// Safari keeps a cookie from a script for only a week, so each visit renews it.
if (document.cookie.includes(`${COOKIE}=${select.value}`)) remember();

select.onchange = () => {
  remember();
  location.reload();
};
