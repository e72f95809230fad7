// Choosing a game, its options and the computers' levels, from whatever the server offers.

import { t } from "../model/wording/catalogue.js";
import { gameTitle, levelName } from "../model/wording/common.js";
import { capitalised } from "../model/wording/format.js";
import { draw, h } from "./dom.js";

/**
 * @param {HTMLElement} place
 * @param {Lobby} lobby
 * @param {Record<string, unknown>} [start]  The game and options to begin with.
 * @returns {() => Record<string, string>}  Reads the choice, as fields for a request.
 */
export function gamePicker(place, lobby, start = {}) {
  const read = () =>
    Object.fromEntries(
      [...place.querySelectorAll("select")].map(({ name, value }) => [name, value]),
    );

  /** @param {Record<string, unknown>} chosen */
  function show(chosen) {
    const name = String(chosen.game ?? Object.keys(lobby.games)[0]);
    const titles = Object.keys(lobby.games).map((each) => [each, gameTitle(each)]);
    draw(
      place,
      picker("game", titles, name, t("game-label")),
      Object.entries(lobby.games[name].options).map(([option, choices]) =>
        picker(
          option,
          Object.keys(choices).map((value) => [value, t("game-option-choice", { value })]),
          chosen[option],
          t("game-option", { option }),
        ),
      ),
    );
  }

  place.onchange = () => show(read());
  show(start);
  return read;
}

/**
 * @param {string} name
 * @param {string[][]} choices  Values and their labels.
 * @param {unknown} chosen
 * @param {string} label
 */
function picker(name, choices, chosen, label) {
  const options = choices.map(([value, words]) =>
    h("option", { value, selected: value === chosen }, words),
  );
  return h("label", { "data-key": name }, label, h("select", { name }, options));
}

/**
 * Choosing a level for each of some computers, with a line about each level that is chosen.
 * @param {HTMLElement} place
 * @param {Lobby} lobby
 * @param {string[]} labels  One for each computer.
 * @param {string} [start]
 * @returns {() => string[]}
 */
export function levelPicker(place, { levels }, labels, start = "standard") {
  const read = () => [...place.querySelectorAll("select")].map(({ value }) => value);
  const choices = Object.keys(levels).map((level) => [level, capitalised(levelName(level))]);

  function show() {
    const earlier = read();
    const chosen = labels.map((_, index) => earlier[index] ?? start);
    draw(
      place,
      labels.map((label, index) => picker(`level ${index}`, choices, chosen[index], label)),
      [...new Set(chosen)].map((level) =>
        h(
          "p.aside",
          {},
          h("b", {}, capitalised(levelName(level))),
          ". ",
          t("level-note", { level }),
        ),
      ),
    );
  }

  place.onchange = show;
  show();
  return read;
}
