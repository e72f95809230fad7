// A computer table's seed, as people type it.

export const MAX_SEED = 10 ** 15;

const DIGIT = /\p{Nd}/u;

/**
 * Undefined if it is blank, and NaN if it is not a seed. Digits may be of any script.
 * @param {string} typed
 */
export function parseSeed(typed) {
  const digits = [...typed.replace(/[\s\p{Cf}]/gu, "")];
  if (!digits.length) return undefined;
  const seed = digits.reduce((number, digit) => 10 * number + valueOfDigit(digit), 0);
  return seed <= MAX_SEED ? seed : NaN;
}

/** Unicode keeps each script's digits together, in order from zero. @param {string} digit */
function valueOfDigit(digit) {
  if (!DIGIT.test(digit)) return NaN;
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first -= 1;
  return (code - first) % 10;
}
