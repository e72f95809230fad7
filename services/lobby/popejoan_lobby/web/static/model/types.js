// The shapes that the server sends. For the type checker only: no page loads this file.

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
 * @typedef {object} Lobby
 * @property {Record<string, Game>} games
 * @property {Record<string, string>} levels  Each with a line about it.
 * @property {number} starting_score
 * @property {number} room_lasts  How long an unfinished room waits, in milliseconds.
 * @property {string} site  What links for other people start with.
 * @property {boolean} loopback_only
 *
 * @typedef {{id: number, seat: number, playable?: Card[]}} Turn
 * @typedef {{name: string, computer: string | null}} Player
 * @typedef {{deal: number, autoplay: number, stand_in: number}} Waits
 * @typedef {{code: string, message: string}} Refusal
 *
 * @typedef {object} Summary
 * @property {string} game
 * @property {"waiting" | "playing" | "finished" | "expired"} status
 * @property {boolean} is_rematch
 * @property {(Player | null)[]} players
 * @property {number} hand
 * @property {Turn | null} turn
 * @property {number[]} winners
 * @property {number | null} expires_at
 */

/**
 * @typedef {{type: "opened", table: string, kind: "room" | "computer", game: string,
 *   seats: number, host: number, commitment?: string, seed?: number}} Opened
 * @typedef {{type: "claimed", seat: number, pot: string, counters: number}} Claimed
 * @typedef {{type: "dressed", hand: number, dealer: number, paid: number[], pots: Pots}} Dressed
 * @typedef {{type: "hand_ended", hand: number, out: number, paid: number[], scores: number[],
 *   pots: Pots}} HandEnded
 *
 * @typedef {{n: number, at: number} & (Opened | Dressed | Claimed | HandEnded
 *   | {type: "seated", seat: number, name: string, nonce: string, computer: string | null}
 *   | {type: "dealt", hand: number, turn_up: Card | null, holder?: number | null,
 *      spare_seen_by?: number,
 *      counts: number[], cards?: Card[], stock?: Card[], hands?: Card[][], spare?: Card[]}
 *   | {type: "played", seat: number, card: Card}
 *   | {type: "stopped", reason: string}
 *   | {type: "match_ended", winners: number[]}
 *   | {type: "ready", seat: number}
 *   | {type: "auto_switched", on: boolean}
 *   | {type: "autoplay_switched", seat: number, on: boolean}
 *   | {type: "said", seat?: number, text?: string}
 *   | {type: "stood_in" | "relink_asked" | "relink_dropped", seat: number, by: number}
 *   | {type: "took_back" | "reseated", seat: number}
 *   | {type: "relinked", seat: number, by: number[], from_hand: number}
 *   | {type: "rematched", by?: number, table?: string}
 *   | {type: "expired"}
 * )} TableEvent
 */

/**
 * @typedef {{type: "hint", turn: number, card: Card, worth: Record<Card, number> | null}} Hint
 *
 * @typedef {{type: "welcome", seat: number | null, now: number, waits: Waits,
 *      is_rematch: boolean}
 *   | {type: "events", events: TableEvent[], turn: Turn | null}
 *   | {type: "status", connected: number[], waiting_for_computer: boolean}
 *   | Hint
 *   | {type: "invite", seat: number}
 *   | {type: "pong", now: number}
 *   | ({type: "error"} & Refusal)
 * } Frame
 */

/**
 * @typedef {object} Verdict
 * @property {"finished" | "unfinished" | "unsound"} status
 * @property {string} game
 * @property {number} hands
 * @property {{n: number, problem: string} | null} fault
 */

export {};
