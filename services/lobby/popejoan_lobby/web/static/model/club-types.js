// The shapes of a club that the server sends. For the type checker only: no page loads this file.

/**
 * @typedef {object} Club
 * @property {string} title
 * @property {string} game
 * @property {string} invite_hint  How the digest of the joining invite begins.
 * @property {number} round  The latest, or 0.
 * @property {number} evening
 * @property {boolean} evening_over
 * @property {Member[]} members
 * @property {Round[]} rounds  The last few, oldest first.
 * @property {Standing[]} standings
 * @property {Standing[]} evening_standings
 *
 * @typedef {{member: number, name: string, here?: boolean, new_link?: boolean,
 *   removed?: boolean}} Member  Only the standings list one who has been removed.
 * @typedef {{round: number, evening: number, started_at: number, tables: ClubTable[]}} Round
 *
 * @typedef {object} ClubTable
 * @property {number} number
 * @property {string | null} table  Null once its room has been deleted.
 * @property {"waiting" | "playing" | "finished" | "abandoned"} status
 * @property {number} hand  How many have ended.
 * @property {number} hands
 * @property {ClubSeat[]} seats
 * @property {string[]} replays  More than one after a restore.
 *
 * @typedef {object} ClubSeat
 * @property {number} seat
 * @property {number | null} member  Null for a computer.
 * @property {string} name
 * @property {boolean} seated
 * @property {boolean} counts  Whether its member sat down in time for the result to be theirs.
 * @property {number} counters  Won or lost.
 * @property {number | null} gave_away
 *
 * @typedef {object} Standing
 * @property {number | null} place
 * @property {number} member
 * @property {string} name
 * @property {boolean} removed
 * @property {number | null} rating
 * @property {number} matches
 * @property {number} wins
 * @property {number} counters
 * @property {number | null} gave_away
 * @property {number | null} gave_away_a_hand
 *
 * @typedef {object} Me  What a key is at a club.
 * @property {boolean} organiser
 * @property {number | null} member
 * @property {string} name
 * @property {boolean} here
 * @property {boolean} replaced  Whether a new link has been used under this member's name.
 * @property {string} title
 * @property {number} round
 * @property {OwnSeat | null} seat
 *
 * @typedef {{round: number, number: number, table: string, seated: boolean}} OwnSeat
 */

export {};
