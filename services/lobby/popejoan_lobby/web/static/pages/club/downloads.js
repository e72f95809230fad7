// The links to a period's spreadsheets.

import { siteUrl } from "../../lib/api.js";
import { $ } from "../../lib/dom.js";

/**
 * @param {string} club
 * @param {string | undefined} period  Its path under the club's, or undefined if it has no results.
 */
export function offerDownloads(club, period) {
  // The files have the dates that the page shows.
  const zone = new URLSearchParams({ zone: Intl.DateTimeFormat().resolvedOptions().timeZone });
  for (const suffix of ["xlsx", "csv"]) {
    const link = $(`download-${suffix}`);
    link.hidden = period === undefined;
    link.setAttribute("href", siteUrl(`api/clubs/${club}${period}/results.${suffix}?${zone}`));
  }
}
