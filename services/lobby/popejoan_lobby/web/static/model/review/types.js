// The shapes of a review. For the type checker only: no page loads this file.

/** @import { Card } from "../game-types.js" */
/** @import { TableEvent } from "../table-types.js" */

/**
 * @typedef {{chance: number, otherwise: number}} Likelier
 * @typedef {{card: Card, than: Card} & ({kind: "close"}
 *   | {kind: "pot", pot: string, counters: number} & Likelier
 *   | {kind: "keeps_lead", stop: Card} & Likelier
 *   | {kind: "goes_out"} & Likelier
 *   | {kind: "pays_less" | "collects_more", counters: number, otherwise: number}
 * )} Reason  Why `card` is a better lead than `than`.
 *
 * @typedef {{card: Card, worth: number, mistake: boolean}} Option
 * @typedef {{n: number, hand: number, seat: number, card: Card, best: Card, gave_away: number,
 *   mistake: boolean, options: Option[], reason: Reason}} Lead
 * @typedef {{seat: number, computer: string | null, leads: number, found_best: number,
 *   gave_away: number, costliest: number[], dealt: number, result: number, dealing: number,
 *   choices: number, luck: number}} SeatReport
 *
 * @typedef {"thinking" | "done" | "no_worker" | "failed"} Status
 * @typedef {{status: Status, hands: number[], seats: SeatReport[], leads: Lead[],
 *   by_others: Lead[]}} Line
 * @typedef {Line & {wanted: number[], first_hand: number, last_hand: number,
 *   events: TableEvent[]}} FirstLine
 */

export {};
