// Small tables for the unit tests, built from frames as the server sends them.

import { TableState } from "#model/table-state.js";

export const SECOND = 1000;
export const HOUR = 3600 * SECOND;
export const NAMES = ["North", "East", "South"];

const LOBBY = {
  games: { game: { ranks: "A23456789TJQK", pots: { pope: ["9D"], ace: ["A*"] } } },
  starting_score: 100,
  room_lasts: 48 * HOUR,
};
const WAITS = {
  deal: 45 * SECOND,
  autoplay: 3 * SECOND,
  stand_in: 60 * SECOND,
  forced_card: 700,
  fill: 60 * SECOND,
  absent: 60 * SECOND,
};

/** A room for three, as `seat` sees it. Events happen at time 0 unless they say otherwise. */
export function waitingRoom({ seat = 0, arrived = [0], lobby = {}, ...welcome } = {}) {
  const table = new TableState({ ...LOBBY, ...lobby }, () => 0);
  table.receive({ type: "welcome", seat, now: 0, waits: WAITS, is_rematch: false, ...welcome });
  send(table, [
    { type: "opened", kind: "room", game: "game", seats: 3, host: 0 },
    ...arrived.map((each) => ({ type: "seated", seat: each, name: NAMES[each], computer: null })),
  ]);
  setConnected(table, arrived);
  return table;
}

/** The same room after South's deal, with North to lead. */
export function dealtRoom({ seat = 0 } = {}) {
  const table = waitingRoom({ seat, arrived: [0, 1, 2] });
  send(table, [
    { type: "dressed", hand: 1, dealer: 2, paid: [0, 0, 7], pots: { pope: 6, ace: 1 } },
    { type: "dealt", hand: 1, turn_up: "6H", counts: [3, 3, 3], cards: ["AC", "4D", "9D"] },
  ]);
  return table;
}

/** Deliver and apply events. Returns the last one's sentence. */
export function send(table, events, turn = null) {
  const timed = events.map((event) => ({ at: 0, ...event }));
  table.receive({ type: "events", events: timed, turn });
  return timed.map((event) => table.apply(event)).at(-1);
}

/** The other seats left at time 0. */
export function setConnected(table, connected) {
  const left_at = NAMES.map((_, seat) => (connected.includes(seat) ? null : 0));
  table.receive({ type: "status", connected, left_at, waiting_for_computer: false });
}

/** Fix the server's clock, so that no test depends on how fast it runs. */
export function setTime(table, now) {
  Object.defineProperty(table, "now", { value: now, configurable: true });
}

export function setStoodIn(table, stoodIn) {
  const seats = NAMES.map((_, seat) => ({ from_hand: 1, stood_in: stoodIn.includes(seat) }));
  table.receive({ type: "seats", host: 0, seats, may: [], links: {} });
}
