// Controls whose work is a request: each sends one at a time, and says why it failed.

/** @import { Child } from "../../lib/dom.js" */

import { messageOf } from "../../lib/api.js";
import { askForName } from "../../lib/ask.js";
import { $, button, dialog, draw } from "../../lib/dom.js";
import { toast } from "../../lib/toast.js";

/** The names of the actions that are under way. @type {Set<string>} */
const underWay = new Set();

/**
 * @param {string} name  Nothing is done while an action of this name is under way.
 * @param {() => Promise<unknown>} act
 * @param {(message: string) => void} [onFailure]
 */
export async function attempt(name, act, onFailure = toast) {
  if (underWay.has(name)) return;
  underWay.add(name);
  try {
    await act();
  } catch (error) {
    onFailure(messageOf(error));
  } finally {
    underWay.delete(name);
  }
}

/**
 * A new `key` makes a new button, which ignores the second tap of a double tap. So that tap cannot
 * undo what the first did.
 * @param {string} key
 * @param {Child} label
 * @param {() => Promise<unknown>} act
 * @param {Record<string, unknown>} [attributes]
 */
export function actionButton(key, label, act, attributes) {
  return button(label, () => attempt(key, act), { "data-key": key, ...attributes });
}

/** @param {string} name @param {(name: string) => Promise<unknown>} rename */
export function offerRename(name, rename) {
  askForName(name, (typed) => {
    const save = () => rename(typed).then(() => dialog("rename").close());
    attempt("rename", save, (message) => draw($("rename-error"), message));
  });
}
