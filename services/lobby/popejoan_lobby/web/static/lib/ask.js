// Asking before something that is hard to undo, in the dialog of templates/ask.html.

/** @import { Child } from "./dom.js" */

import { $, button, dialog, draw, h } from "./dom.js";

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {Child} outcome  What will happen.
 * @property {() => unknown} act
 */

/** @param {Child} title @param {Choice[]} choices */
export function ask(title, ...choices) {
  /** @param {Choice} choice */
  const buttonFor = ({ label, act }) => {
    const choose = () => {
      dialog("ask").close();
      act();
    };
    return button(label, choose, { class: choices.length === 1 && "primary" });
  };
  draw($("ask-title"), title);
  draw(
    $("ask-choices"),
    choices.map((choice) => h("li", {}, h("p", {}, choice.outcome), buttonFor(choice))),
  );
  dialog("ask").showModal();
}
