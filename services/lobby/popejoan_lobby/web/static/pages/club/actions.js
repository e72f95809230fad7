// Controls whose work is a request: each sends one at a time, and says why it failed.

/** @import { Child } from "../../lib/dom.js" */

import { messageOf } from "../../lib/api.js";
import { $, button, dialog, draw, field } from "../../lib/dom.js";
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
 * A button that is a different one under another `key`, so a double tap cannot do a thing and undo it.
 * @param {string} key
 * @param {Child} label
 * @param {() => Promise<unknown>} act
 * @param {Record<string, unknown>} [attributes]
 */
export function actionButton(key, label, act, attributes) {
  return button(label, () => attempt(key, act), { "data-key": key, ...attributes });
}

/** @param {string} name @param {(name: string) => Promise<unknown>} rename */
export function askForName(name, rename) {
  const box = dialog("rename");
  const save = () => rename(field("new-name").value).then(() => box.close());
  field("new-name").value = name;
  draw($("rename-error"));
  $("rename-cancel").onclick = () => box.close();
  $("rename-form").onsubmit = (event) => {
    event.preventDefault();
    attempt("rename", save, (message) => draw($("rename-error"), message));
  };
  box.showModal();
}
