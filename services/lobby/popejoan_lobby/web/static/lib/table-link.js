// Reading the fragment of a link to a table.

/**
 * @typedef {object} TableLink
 * @property {string} [invite]
 * @property {string} [key]
 * @property {number} [seat]
 * @property {boolean} watch
 */

/**
 * A link from a message may be percent-encoded, and may end with its sentence's punctuation.
 * @param {string} hash
 * @returns {TableLink}
 */
export function readTableLink(hash) {
  const fields = new URLSearchParams(hash.replace(/^#/, "").replace(/%3D/i, "="));
  const trim = (/** @type {string} */ text) => text.replace(/[^\w=-]+$/, "");
  const { invite, key, seat, watch } = Object.fromEntries(
    [...fields].map((field) => field.map(trim)),
  );
  return { invite, key, seat: seat ? Number(seat) : undefined, watch: watch !== undefined };
}
