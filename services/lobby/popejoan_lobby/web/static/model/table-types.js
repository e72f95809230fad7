// The shapes of the lobby, of a room's events and of frames. For the type checker only: no page
// loads this file.

/** @import { Game, GameEvent, Hint, Player, Turn } from "./game-types.js" */

/**
 * @typedef {object} Lobby
 * @property {Record<string, Game>} games
 * @property {Record<string, string>} levels  Each with a line about it.
 * @property {number} starting_score
 * @property {number} room_lasts  How long an unfinished room waits, in milliseconds.
 * @property {string} site  What links for other people start with.
 * @property {boolean} loopback_only
 * @property {string | null} public_key  Checks the signature on a log.
 * @property {string | null} source  Where `pip` can get this host's popejoan.
 *
 * @typedef {{deal: number, autoplay: number, stand_in: number, forced_card: number, fill: number,
 *   absent: number, vote: number}} Waits
 * @typedef {{code: string, message: string}} Refusal
 *
 * @typedef {object} Summary
 * @property {string | null} title
 * @property {string} game
 * @property {"waiting" | "playing" | "finished" | "expired"} status
 * @property {boolean} is_rematch
 * @property {boolean} rematch_called
 * @property {string | null} carried_on
 * @property {(Player | null)[]} players
 * @property {number} hand
 * @property {Turn | null} turn
 * @property {number[]} winners
 * @property {number | null} expires_at
 */

/**
 * @typedef {{type: "ready", seat: number}
 *   | {type: "auto_switched", on: boolean}
 *   | {type: "autoplay_switched", seat: number, on: boolean}
 *   | {type: "said", seat?: number, text?: string, id?: string}
 *   | {type: "stood_in" | "relink_asked" | "relink_dropped" | "vacated", seat: number, by: number}
 *   | {type: "took_back" | "reclaimed" | "host_changed" | "erased", seat: number}
 *   | {type: "reseated", seat: number, from_hand?: number}
 *   | {type: "relinked", seat: number, by: number[], from_hand: number, provisional?: boolean}
 *   | {type: "group_linked", by: number, replace: boolean}
 *   | {type: "oust_voted", seat: number, by: number, agree: boolean}
 *   | {type: "carried_on", table: string}
 *   | {type: "rematched", by: number, table?: string}
 *   | {type: "expired"}
 * } RoomEvent
 *
 * @typedef {{n: number, at: number} & (GameEvent | RoomEvent)} TableEvent
 */

/**
 * @typedef {{type: "welcome", seat: number | null, now: number, waits: Waits,
 *      is_rematch: boolean, in_club: boolean}
 *   | {type: "events", events: TableEvent[], turn: Turn | null}
 *   | {type: "status", connected: number[], left_at: (number | null)[],
 *      waiting_for_computer: boolean}
 *   | Hint
 *   | {type: "invite", seat: number, new_player: boolean}
 *   | {type: "pong", now: number}
 *   | ({type: "error"} & Refusal)
 * } Frame
 */

export {};
