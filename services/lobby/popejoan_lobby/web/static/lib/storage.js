// What this browser stores. The server holds only hashes of keys and links, so this is the
// one place that they can be found again.

/**
 * @typedef {object} Ticket  The credentials for taking one seat, and for returning to it.
 * @property {string} key
 * @property {string} [invite]
 * @property {string} [name]
 * @property {string} [nonce]
 * @property {string} [commitment]  As it stood before the nonce was made.
 * @property {number} [seat]  Set once the server has welcomed this key.
 * @property {boolean} [offered]  Whether the offer of a private link has been answered.
 *
 * @typedef {object} StoredTable
 * @property {Ticket[]} tickets  More than one if people share this browser.
 * @property {Record<string, string>} invites  Those to hand out, by seat or as "group".
 * @property {string[]} [expected]  In a rematch, who had each seat last time.
 * @property {number} at
 */

const PREFIX = "popejoan.";
const TABLE = `${PREFIX}table.`;

/**
 * Rooms are in `localStorage`, and computer tables in `sessionStorage`.
 * @param {string} table
 * @returns {StoredTable}
 */
export function storedTable(table) {
  const stored = sessionStorage.getItem(TABLE + table) ?? localStorage.getItem(TABLE + table);
  return stored ? JSON.parse(stored) : { tickets: [], invites: {}, at: Date.now() };
}

/**
 * @param {string} table
 * @param {(record: StoredTable) => unknown} change
 * @param {Storage} [storage]  By default, where the table is already, or else `localStorage`.
 */
export function updateStoredTable(table, change, storage) {
  const record = storedTable(table);
  change(record);
  storage ??= sessionStorage.getItem(TABLE + table) ? sessionStorage : localStorage;
  storage.setItem(TABLE + table, JSON.stringify(record));
}

/** @param {string} table @param {Ticket} ticket @param {Storage} [storage] */
export function storeTicket(table, ticket, storage) {
  updateStoredTable(
    table,
    (record) => record.tickets.splice(0, Infinity, ticket, ...others(record, ticket)),
    storage,
  );
}

/** @param {string} table @param {Ticket} ticket */
export function removeTicket(table, ticket) {
  updateStoredTable(table, (record) => Object.assign(record, { tickets: others(record, ticket) }));
}

/** @param {StoredTable} record @param {Ticket} ticket */
function others(record, ticket) {
  return record.tickets.filter(({ key }) => key !== ticket.key);
}

/** The rooms that this browser knows, newest first. */
export function storedRooms() {
  return Object.keys(localStorage)
    .filter((name) => name.startsWith(TABLE))
    .map((name) => name.slice(TABLE.length))
    .map((table) => ({ table, ...storedTable(table) }))
    .sort((a, b) => b.at - a.at);
}

/** @param {string} table */
export function forgetTable(table) {
  localStorage.removeItem(TABLE + table);
}

/** @param {string} name */
export function preference(name) {
  return localStorage.getItem(PREFIX + name);
}

/** @param {string} name @param {string} value */
export function setPreference(name, value) {
  localStorage.setItem(PREFIX + name, value);
}

/** 128 random bits. Unlike `crypto.randomUUID`, this works over plain HTTP too. */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
