// What this browser stores. The server holds only hashes of keys and links, so this is the
// one place that they can be found again. Nothing here throws: what the browser refuses to store is
// held in memory, for as long as the page is open.

/**
 * @typedef {Credentials & import("../model/fairness.js").Kept} Ticket
 *
 * @typedef {object} Credentials  For taking one seat, and for returning to it.
 * @property {string} key
 * @property {string} [invite]
 * @property {string} [earlierInvite]  What it used at the last table, if `invite` opens nothing.
 * @property {string} [name]
 * @property {number} [seat]  Set once the server has welcomed this key.
 * @property {number} [heldAt]  The number of the last event when this key was last welcomed.
 * @property {boolean} [offered]  Whether its owner has been shown their private link.
 * @property {string} [club]  The club that sent its owner here. The table itself never says.
 *
 * @typedef {object} StoredTable
 * @property {Ticket[]} tickets  More than one if people share this browser.
 * @property {Record<string, string>} invites  Those to hand out: "2", "new 2" or "group".
 * @property {(string | undefined)[]} [expected]  Who had each seat at the table that this follows.
 * @property {string[]} [muted]  The names of those whose chat is hidden.
 * @property {string} [next]  The table that this browser has gone on to.
 * @property {Published} [published]
 * @property {number} at  Orders the tables.
 *
 * @typedef {{hand: number, secret: string}} Published  The last secret that was seen at a table.
 *
 * @typedef {object} TabState
 * @property {Ticket} [ticket]
 * @property {string} [invite]  The host's, which is kept out of the address bar.
 * @property {Published} [published]
 * @property {string[]} [dismissed]  The notices that have been put away.
 * @property {ClubKeys} [club]
 * @property {Record<string, import("./drafts.js").Draft>} [drafts]  By the id of each form.
 *
 * @typedef {object} ClubKeys
 * @property {string} [key]  The member's.
 * @property {string} [organiser]
 * @property {string} [television]
 * @property {string[]} [invites]
 * @property {string} [relink]  A member's new link, until it is used.
 */

const PREFIX = "popejoan.";
const TABLE = `${PREFIX}table.`;

class SafeStorage {
  /** @type {Map<string, string>} */
  #unsaved = new Map();
  #open;

  /** @param {() => Storage} open  Even this throws, where site data is blocked. */
  constructor(open) {
    this.#open = open;
  }

  get hasFailed() {
    return this.#unsaved.size > 0;
  }

  names() {
    const saved = attempt(() => Object.keys(this.#open()), []);
    return [...new Set([...saved, ...this.#unsaved.keys()])];
  }

  /** @param {string} name */
  getItem(name) {
    return this.#unsaved.get(name) ?? attempt(() => this.#open().getItem(name), null);
  }

  /** @param {string} name @param {string} value */
  setItem(name, value) {
    try {
      this.#open().setItem(name, value);
      this.#unsaved.delete(name);
    } catch {
      this.#unsaved.set(name, value);
    }
  }

  /** @param {string} name */
  removeItem(name) {
    this.#unsaved.delete(name);
    attempt(() => this.#open().removeItem(name), undefined);
  }
}

/** @template T @param {() => T} act @param {T} otherwise */
function attempt(act, otherwise) {
  try {
    return act();
  } catch {
    return otherwise;
  }
}

const lasting = new SafeStorage(() => localStorage);
/** For computer tables, which end with their tab. */
const tabStorage = new SafeStorage(() => sessionStorage);

/** Whether something that should outlast this page could not be stored. */
export function storageHasFailed() {
  return lasting.hasFailed;
}

/** Try a write, to find that out beforehand. */
export function canStore() {
  lasting.setItem(`${PREFIX}probe`, "1");
  const stored = !lasting.hasFailed;
  lasting.removeItem(`${PREFIX}probe`);
  return stored;
}

/** @param {string} table @returns {StoredTable} */
export function storedTable(table) {
  const text = tabStorage.getItem(TABLE + table) ?? lasting.getItem(TABLE + table);
  return { tickets: [], invites: {}, at: 0, ...attempt(() => JSON.parse(text ?? "{}"), {}) };
}

/**
 * @param {string} table
 * @param {(record: StoredTable) => unknown} change
 * @param {boolean} [forThisTab]  Otherwise it stays where it is, or is new and is kept for good.
 */
export function updateStoredTable(table, change, forThisTab) {
  const record = storedTable(table);
  // After the newest, and not the time of day: the device's clock may have gone back.
  record.at ||= (storedRooms()[0]?.at ?? 0) + 1;
  change(record);
  const storage = forThisTab || tabStorage.getItem(TABLE + table) ? tabStorage : lasting;
  storage.setItem(TABLE + table, JSON.stringify(record));
}

/** @param {string} table @param {Ticket} ticket @param {boolean} [forThisTab] */
export function storeTicket(table, ticket, forThisTab) {
  const tickets = [ticket, ...otherTickets(table, ticket)];
  updateStoredTable(table, (record) => Object.assign(record, { tickets }), forThisTab);
}

/** @param {string} table @param {Ticket} ticket */
export function removeTicket(table, ticket) {
  const tickets = otherTickets(table, ticket);
  updateStoredTable(table, (record) => Object.assign(record, { tickets }));
}

/** @param {string} table @param {Ticket} ticket */
function otherTickets(table, ticket) {
  return storedTable(table).tickets.filter(({ key }) => key !== ticket.key);
}

/**
 * The ticket of whoever is reading a replay or a review. If people share this browser, the link
 * from their table says which of them it is, and the tab remembers that.
 * @param {string} table
 */
export function readersTicket(table) {
  const name = `${PREFIX}reader.${table}`;
  const named = location.hash.match(/[#&]you=(\d)/)?.[1];
  if (named) tabStorage.setItem(name, named);
  const held = storedTable(table).tickets.filter(({ seat }) => seat !== undefined);
  return held.length === 1
    ? held[0]
    : held.find(({ seat }) => `${seat}` === tabStorage.getItem(name));
}

/** Each join sends it, to show the server if its store has gone back. @param {string} table */
export function lastSecret(table) {
  const [stored, inTab] = [storedTable(table).published, tabState().published];
  return (inTab?.hand ?? 0) > (stored?.hand ?? 0) ? inTab : stored;
}

/** A log that has gone back must not replace it. @param {string} table @param {Published} published */
export function keepSecret(table, published) {
  if (published.hand <= (lastSecret(table)?.hand ?? 0)) return;
  updateStoredTable(table, (record) => Object.assign(record, { published }));
  updateTabState({ published });
}

/** The rooms that this browser knows, newest first. */
export function storedRooms() {
  return lasting
    .names()
    .filter((name) => name.startsWith(TABLE))
    .map((name) => name.slice(TABLE.length))
    .map((table) => ({ table, ...storedTable(table) }))
    .sort((a, b) => b.at - a.at);
}

/** @param {string} table */
export function forgetTable(table) {
  lasting.removeItem(TABLE + table);
}

/**
 * What belongs to this tab at this address alone. It is kept in the tab's history, so it survives a
 * reload even where site data is blocked.
 * @returns {TabState}
 */
export function tabState() {
  return history.state ?? {};
}

/** @param {TabState} change @param {string} [url] */
export function updateTabState(change, url) {
  // Safari throws if this is called too often.
  attempt(() => history.replaceState({ ...tabState(), ...change }, "", url), undefined);
}

/** @param {string} name */
export function preference(name) {
  return lasting.getItem(PREFIX + name);
}

/** @param {string} name @param {string} value */
export function setPreference(name, value) {
  lasting.setItem(PREFIX + name, value);
}

/** 128 random bits. Unlike `crypto.randomUUID`, this works over plain HTTP too. */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
