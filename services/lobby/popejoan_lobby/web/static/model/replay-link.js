// The address of a moment in a replay.

/**
 * @typedef {{n?: number, hand?: number, seat?: number, better?: string}} Moment
 *   `better` is a card that a review would have led there.
 */

/**
 * Read a link as it may arrive: with its `#` escaped, or with punctuation after it.
 * @param {{pathname: string, hash: string}} address
 * @returns {{table: string, moment: Moment}}
 */
export function readReplayLink({ pathname, hash }) {
  const rest = (pathname.split("/r/").at(-1) + hash).replace(/%(23|26|3D)/gi, decodeURIComponent);
  const numbers = [...rest.matchAll(/[#&](n|hand|seat)=(\d+)/g)];
  const better = rest.match(/[#&]better=([2-9TJQKA][CDHS])/)?.[1];
  return {
    table: rest.match(/^[a-z\d]*/i)?.[0] ?? "",
    moment: {
      ...Object.fromEntries(numbers.map(([, name, value]) => [name, Number(value)])),
      ...(better && { better }),
    },
  };
}
