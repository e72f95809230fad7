// The dialogs that ask a question: those of templates/ask.html and templates/rename.html.

import { $, button, dialog, draw, field, h } from "./dom.js";

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {Child} outcome  What will happen.
 * @property {() => unknown} act
 */

/** Ask before something that is hard to undo. @param {Child} title @param {Choice[]} choices */
export function ask(title, ...choices) {
  const items = choices.map(({ label, outcome, act }) => {
    const choose = () => {
      dialog("ask").close();
      act();
    };
    const answer = button(label, choose, { class: choices.length === 1 && "primary" });
    return h("li", {}, h("p", {}, outcome), answer);
  });
  draw($("ask-title"), title);
  draw($("ask-choices"), items);
  dialog("ask").showModal();
  // Focusing Cancel scrolls a long dialog to its end, away from the name of whom it is about.
  dialog("ask").scrollTop = 0;
}

/** The dialog stays open on `save`, since the name may be refused. @param {string} name @param {(typed: string) => unknown} save */
export function askForName(name, save) {
  field("new-name").value = name;
  draw($("rename-error"));
  $("rename-cancel").onclick = () => dialog("rename").close();
  $("rename-form").onsubmit = (event) => {
    event.preventDefault();
    save(field("new-name").value);
  };
  dialog("rename").showModal();
}
