// SHA-256, as in FIPS 180-4. Browsers have no `crypto.subtle` over plain HTTP, as on a home network.

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number += 1) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}

/** The first 32 bits after the point. @param {number} root */
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const INITIAL = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @param {number} word @param {number} bits */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** What `printf %s TEXT | sha256sum` prints. @param {string} text  In ASCII. */
export function sha256(text) {
  const words = new Int32Array(16 * Math.ceil((text.length + 9) / 64));
  const ended = `${text}\x80`;
  for (let at = 0; at < ended.length; at += 1) {
    words[at >> 2] |= ended.charCodeAt(at) << (24 - 8 * (at % 4));
  }
  words[words.length - 1] = 8 * text.length;
  let state = INITIAL;
  for (let at = 0; at < words.length; at += 16) {
    state = compress(state, [...words.subarray(at, at + 16)]);
  }
  return state.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

/** @param {number[]} state @param {number[]} words  One block. */
function compress(state, words) {
  for (let round = 16; round < 64; round += 1) {
    const [x, y] = [words[round - 15], words[round - 2]];
    const sigma0 = rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3);
    const sigma1 = rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10);
    words[round] = (words[round - 16] + sigma0 + words[round - 7] + sigma1) | 0;
  }
  let [a, b, c, d, e, f, g, h] = state;
  for (let round = 0; round < 64; round += 1) {
    const sum1 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25);
    const sum0 = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22);
    const first = h + sum1 + ((e & f) ^ (~e & g)) + ROUND_CONSTANTS[round] + words[round];
    const second = sum0 + ((a & b) ^ (a & c) ^ (b & c));
    [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }
  return [a, b, c, d, e, f, g, h].map((word, index) => (word + state[index]) | 0);
}
