// The fragment of a link to a review.

/**
 * @typedef {object} ReviewLink
 * @property {number} [hand]  The one hand to review.
 * @property {number | null} [seat]  Whose leads to show.
 * @property {number} [lead]  The `n` of the lead to try again.
 */

/** A link from a message may end in punctuation. @param {string} hash @returns {ReviewLink} */
export function readReviewLink(hash) {
  const numbers = [...hash.matchAll(/[#&](hand|seat|lead)=(\d{1,9})/g)];
  return Object.fromEntries(numbers.map(([, name, value]) => [name, Number(value)]));
}

/** @param {ReviewLink} link */
export function reviewFragment(link) {
  const given = Object.entries(link).filter(([, value]) => typeof value === "number");
  return `#${given.map((pair) => pair.join("=")).join("&")}`;
}
