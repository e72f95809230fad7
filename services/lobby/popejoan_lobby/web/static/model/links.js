// Reading and writing the links to a replay and a review.

/**
 * @typedef {{n?: number, hand?: number, seat?: number, better?: string}} Moment
 *   `better` is a card that a review would have led there.
 * @typedef {{hand?: number, seat?: number | null, lead?: number, from?: number}} ReviewLink
 *   The one hand to review, whose leads to show, and the `n` of the lead to try again, or of the
 *   one whose replay the reader is coming back from.
 */

/** "hand=2&seat=0". Fields with no value are left out. @param {Record<string, unknown>} fields */
export function queryOf(fields) {
  const given = Object.entries(fields).filter(([, value]) => value || value === 0);
  return given.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`).join("&");
}

/** A link from a message may end in punctuation. @param {string} text @param {string} names */
function numbersIn(text, names) {
  const numbers = [...text.matchAll(new RegExp(`[#&](${names})=(\\d{1,9})`, "g"))];
  return Object.fromEntries(numbers.map(([, name, value]) => [name, Number(value)]));
}

/**
 * Its `#` may have been escaped on the way.
 * @param {{pathname: string, hash: string}} address
 * @returns {{table: string, moment: Moment}}
 */
export function readReplayLink({ pathname, hash }) {
  const rest = (pathname.split("/r/").at(-1) + hash).replace(/%(23|26|3D)/gi, decodeURIComponent);
  const better = rest.match(/[#&]better=([2-9TJQKA][CDHS])/)?.[1];
  return {
    table: rest.match(/^[a-z\d]*/i)?.[0] ?? "",
    moment: { ...numbersIn(rest, "n|hand|seat"), ...(better && { better }) },
  };
}

/** @param {string} hash @returns {ReviewLink} */
export const readReviewLink = (hash) => numbersIn(hash, "hand|seat|lead|from");

/** @param {ReviewLink} link */
export const reviewFragment = (link) => `#${queryOf(link)}`;
