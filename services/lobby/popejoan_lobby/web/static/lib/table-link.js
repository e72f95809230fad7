// Reading the fragment of a link to a table or a club.

/**
 * @typedef {object} TableLink
 * @property {string} [invite]
 * @property {string} [key]
 * @property {string} [fingerprint]  Of the commitment and the nonce that the key sat down with.
 * @property {number} [seat]
 * @property {string} [club]
 * @property {boolean} watch
 */

/**
 * A link from a message may be percent-encoded, and may end with its sentence's punctuation.
 * @param {string} hash
 * @returns {Record<string, string | undefined>}
 */
export function readFragment(hash) {
  const fields = new URLSearchParams(hash.replace(/^#/, "").replace(/%3D/i, "="));
  const trim = (/** @type {string} */ text) => text.replace(/[^\w=-]+$/, "");
  return Object.fromEntries([...fields].map((field) => field.map(trim)));
}

/** @param {string} hash @returns {TableLink} */
export function readTableLink(hash) {
  const { invite, key, sat, seat, club, watch } = readFragment(hash);
  // One that has been cut short must not look like a crooked shuffle.
  const fingerprint = sat?.match(/^[0-9a-f]{32}/)?.[0];
  return {
    invite,
    key,
    fingerprint,
    seat: seat ? Number(seat) : undefined,
    club: club?.match(/^[0-9a-f]{20}/)?.[0],
    watch: watch !== undefined,
  };
}
