// The types that nearly every view names, so that none need import them. No page loads this.

/**
 * @typedef {import("../lib/dom.js").Child} Child
 * @typedef {import("./table/client.js").TableClient} TableClient
 * @typedef {import("./table/client.js").View} View
 */
