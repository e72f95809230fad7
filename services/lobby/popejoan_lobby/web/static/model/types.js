// The types that nearly every module names, so that none need import them. No page loads this.

/**
 * @typedef {import("./api-types.js").Card} Card
 * @typedef {import("./api-types.js").Lobby} Lobby
 * @typedef {import("./api-types.js").TableEvent} TableEvent
 * @typedef {import("./position.js").Position} Position
 * @typedef {import("./position.js").Seating} Seating
 * @typedef {import("./table-state.js").TableState} TableState
 * @typedef {import("./wording/catalogue.js").Part} Part
 */
