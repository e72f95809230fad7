// Wording that several areas share: players' names, games, levels and refusals.

import { LOCALE, lookUp, t } from "./catalogue.js";
import { formatDuration, potName } from "./format.js";

/** The stored name of someone at a computer table who has never given one. */
export const DEFAULT_NAME = "Player";

/** Labels that differ only by a number, by case or by a kind of space are alike. @param {string} words */
const shapeOf = (words) => words.toLowerCase().replace(/\d+/g, "1").replace(/\s/g, " ");

// Words that the pages put where a name could stand.
const LABELS_LIKE_NAMES = new Set(
  [
    t("name-you"),
    t("name-computer", { number: 1 }),
    `${t("name-computer-short")} 1`,
    t("felt-stock"),
    t("replay-not-dealt"),
    t("replay-all-cards"),
    t("felt-hand-column"),
    t("felt-score-column"),
    t("felt-stop"),
    t("felt-lead"),
    t("felt-dealer"),
    t("felt-away"),
    t("felt-bot"),
    t("felt-stand-in"),
    ..."pope matrimony intrigue ace king queen jack first_out".split(" ").map(potName),
  ].map(shapeOf),
);

/** @param {string} name */
export const isLabel = (name) => LABELS_LIKE_NAMES.has(shapeOf(name));

/** The server names computers and erased people in English, and stores that. @param {string} name */
export function shownName(name) {
  const [, kind, number] = name.match(/^(Computer|Anonymous) (\d+)$/) ?? [];
  return kind ? t(kind === "Computer" ? "name-computer" : "name-anonymous", { number }) : name;
}

/**
 * A seat's name as a heading or in a list. One that reads like a label is put in quotation marks.
 * @param {Seating} seating
 * @param {number} seat
 */
export function playerName({ seat: viewer, opened, players }, seat) {
  if (seat === viewer && opened.kind === "computer") return t("name-you");
  const name = players[seat]?.name;
  if (name === undefined) return emptySeat(seat);
  if (name === DEFAULT_NAME && opened.kind === "computer") return t("name-player");
  const likeEmptySeat = players.some((player, other) => !player && name === emptySeat(other));
  const isMisleading = likeEmptySeat || (!players[seat]?.computer && isLabel(name));
  return isMisleading ? t("name-quoted", { name }) : shownName(name);
}

/** @param {number} seat */
const emptySeat = (seat) => t("name-seat", { number: seat + 1 });

/**
 * The parameters of a sentence about a seat, which has another form for the reader's own.
 * @param {Seating} seating
 * @param {number} seat
 */
export const about = (seating, seat, name = playerName(seating, seat)) => ({
  name,
  you: seat === seating.seat,
});

/** @param {string} game */
export const gameTitle = (game) => t("game-title", { game });

/** A level that the host has added keeps the name that they gave it. @param {string} level */
export const levelName = (level) => t("level-name", { level });

/** Only a club's table has a number. @param {{number: number | null}} table */
export const tableName = ({ number }) => (number ? t("club-table", { table: number }) : undefined);

/** How a room of a fixed number of hands is won. @param {{hands?: number}} opened */
export const fixedFinish = ({ hands }) => (hands ? t("common-fixed-finish", { hands }) : undefined);

/** For a link to a replay or a review. @param {{kind: string}} opened @param {Lobby} lobby */
export const shortLived = ({ kind }, { computer_table_lasts: lasts }) =>
  kind === "computer" ? t("common-short-lived", { duration: formatDuration(lasts) }) : undefined;

/** Tells apart buttons with the same label. @param {string} label @param {string} target */
export const actionOn = (label, target) => t("common-action-on", { label, target });

/**
 * Why the server refused. Its own words say more than its reason does, so English readers get them.
 * @param {{code: string, reason?: string, message: string}} refusal
 */
export function describeRefusal({ code, reason = code, message }) {
  if (LOCALE === "en-GB") return message;
  const known = (/** @type {string} */ name) => lookUp(`refusal-${name.replaceAll("_", "-")}`);
  return known(reason) ?? known(code) ?? t("common-refused", { reason });
}
