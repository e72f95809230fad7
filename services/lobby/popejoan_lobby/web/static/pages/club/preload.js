// Fetches a table's files into the browser's cache while a member waits for a round. Otherwise
// everyone in the hall would ask for them at the same moment, when it starts.

/** @import { View } from "./client.js" */
/** @import { ClubPage } from "./main.js" */

import { $ } from "../../lib/dom.js";

/** The club's own page comes first. */
const DELAY = 3000;

async function fetchTableFiles() {
  const { folder, names = "" } = $("table-files").dataset;
  for (const name of names.split(" ")) await (await fetch(`${folder}/${name}`)).blob();
}

/** @param {ClubPage} page @returns {View} */
export function preload({ membership }) {
  let hasBegun = false;
  return () => {
    if (hasBegun || !membership.me?.here) return;
    hasBegun = true;
    // If it fails, the table's page fetches what is missing.
    setTimeout(() => fetchTableFiles().catch(() => {}), DELAY);
  };
}
