// Reading the fragment of a link to a table or a club.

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

/** @param {string} hash */
export function readTableLink(hash) {
  const { invite, key, sat, seat, club, watch } = readFragment(hash);
  return {
    invite,
    key,
    // It stands for the commitment and the nonce. One that has been cut short is ignored, or it
    // would look like a crooked shuffle.
    fingerprint: sat?.match(/^[0-9a-f]{32}/)?.[0],
    seat: seat ? Number(seat) : undefined,
    club: club?.match(/^[0-9a-f]{20}/)?.[0],
    watch: watch !== undefined,
  };
}
