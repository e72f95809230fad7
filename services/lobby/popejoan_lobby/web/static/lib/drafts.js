// What has been typed or chosen in the page's forms, kept while it loads again in another language.

import { $ } from "./dom.js";
import { tabState, updateTabState } from "./storage.js";

/** @typedef {Record<string, string | boolean>} Draft  A form's values, by each field's id or name. */

const drafts = tabState().drafts ?? {};
if (tabState().drafts) updateTabState({ drafts: undefined });

/** @param {Element} form */
function fieldsOf(form) {
  return /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input, select")]);
}

/** @param {HTMLInputElement} field */
const nameOf = ({ id, name }) => id || name;
/** @param {HTMLInputElement} field */
const propertyOf = ({ type }) => (type === "checkbox" ? "checked" : "value");

/** Only the forms on the screen are kept, which leaves out the password's dialog. */
export function keepDrafts() {
  const shown = [...document.forms].filter((form) => form.offsetHeight);
  const kept = shown.map((form) => [
    form.id,
    Object.fromEntries(fieldsOf(form).map((field) => [nameOf(field), field[propertyOf(field)]])),
  ]);
  updateTabState({ drafts: Object.fromEntries(kept) });
}

/** Call it once the form has its fields and their usual values. @param {string} id */
export function restoreDraft(id) {
  for (const [name, value] of Object.entries(drafts[id] ?? {})) {
    // A change may add the next field, as more computers add more levels.
    const field = fieldsOf($(id)).find((each) => nameOf(each) === name);
    if (!field) continue;
    Object.assign(field, { [propertyOf(field)]: value });
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
