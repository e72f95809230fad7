// The shapes of the game that the server sends. For the type checker only: no page loads this file.

/** @import { Reason } from "./review/types.js" */

/**
 * @typedef {string} Card  A rank and then a suit: "9D".
 * @typedef {Record<string, number>} Pots
 *
 * @typedef {object} Game
 * @property {string} title
 * @property {string} summary
 * @property {Record<string, Record<string, string>>} options  Each one's choices, in words.
 * @property {string} ranks  From low to high.
 * @property {Record<string, Card[]>} pots  The cards that win each; "*" is the reward suit.
 *
 * @typedef {{id: number, seat: number, playable?: Card[]}} Turn
 * @typedef {{name: string, computer: string | null, bot?: true}} Player
 * @typedef {{type: "hint", turn: number, card: Card, reason?: Reason | null}} Hint
 */

/**
 * @typedef {{hand: number, dealer: number, scores: number[], pots: Pots}} Start
 * @typedef {{type: "opened", table: string, kind: "room" | "computer", game: string,
 *   seats: number, host: number, commitment?: string, seed?: number, forced?: string,
 *   start?: Start, hands?: number, title?: string, continues?: string}} Opened
 * @typedef {{type: "claimed", seat: number, pot: string, counters: number}} Claimed
 * @typedef {{type: "dressed", hand: number, dealer: number, paid: number[], pots: Pots}} Dressed
 * @typedef {{type: "hand_ended", hand: number, out: number, paid: number[], scores: number[],
 *   pots: Pots, secret?: string}} HandEnded
 *
 * @typedef {Opened | Dressed | Claimed | HandEnded
 *   | {type: "seated", seat: number, nonce: string} & Player
 *   | {type: "player_changed", seat: number} & Player
 *   | {type: "dealt", hand: number, turn_up: Card | null, holder?: number | null,
 *      spare_seen_by?: number,
 *      counts: number[], cards?: Card[], stock?: Card[], hands?: Card[][], spare?: Card[]}
 *   | {type: "played", seat: number, card: Card}
 *   | {type: "stopped", reason: string}
 *   | {type: "match_ended", winners: number[]}
 * } GameEvent
 */

/**
 * @typedef {object} Verdict
 * @property {"finished" | "unfinished" | "unsound"} status
 * @property {string} game
 * @property {number} hands
 * @property {string | null} signed_by  The public key, if the signature is good.
 * @property {number[]} erased  The seats whose players' names the log says were erased.
 * @property {Fault | null} fault
 *
 * @typedef {object} Fault
 * @property {number} n
 * @property {string} problem
 * @property {"game" | "signature"} about
 * @property {number | null} lead  The number of an earlier lead that may be the changed card.
 */

export {};
