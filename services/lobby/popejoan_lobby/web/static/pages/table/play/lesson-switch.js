// The switch for the lessons, which are fetched only for someone who wants them.

import { scrollToFelt } from "../../../felt/felt.js";
import { field } from "../../../lib/dom.js";
import { preference, setPreference } from "../../../lib/storage.js";

/** @param {TableClient} table @returns {View} */
export function lessonSwitch(table) {
  const box = field("teach");
  /** @type {ReturnType<typeof import("./lessons.js").lessons> | undefined} */
  let view;
  let joined = false;

  async function restart() {
    // If they cannot be fetched, the game goes on without them.
    const module = await import("./lessons.js").catch(() => null);
    view ??= module?.lessons(table);
    if (table.position) view?.restart(table.position);
  }

  box.onchange = () => {
    setPreference("lessons", box.checked ? "on" : "off");
    if (box.checked) scrollToFelt();
    restart();
  };

  return {
    onJoined({ opened }) {
      if (joined || opened.kind !== "computer" || table.seat === null) return;
      joined = true;
      box.checked = preference("lessons") !== "off";
      if (box.checked) restart();
    },
    onEvent: (event) => view?.onEvent?.(event),
    draw: (position) => view?.draw?.(position),
  };
}
