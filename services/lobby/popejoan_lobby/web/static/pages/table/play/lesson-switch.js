// The switch for the lessons, which are fetched only for someone who has a game to learn.

import { scrollToFelt } from "../../../felt/felt.js";
import { $, field } from "../../../lib/dom.js";
import { preference, setPreference } from "../../../lib/storage.js";

/** @param {TableClient} table @returns {View} */
export function lessonSwitch(table) {
  const box = field("teach");
  /** @type {ReturnType<typeof import("./lessons.js").lessons> | undefined} */
  let view;
  let joined = false;

  // Release 0.2.0 switched the lessons off after one hand, and kept no list of what it had taught.
  if (preference("lessons") === "off" && preference("taught") === null) {
    setPreference("lessons", "on");
    setPreference("taught", "pope-joan");
  }

  async function restart() {
    // If they cannot be fetched, the game goes on without them.
    const module = await import("./lessons.js").catch(() => null);
    view ??= module?.lessons(table);
    if (table.position) view?.restart(table.position);
  }

  box.onchange = () => {
    setPreference("lessons", box.checked ? "on" : "off");
    setPreference("taught", "");
    if (box.checked) scrollToFelt();
    restart();
  };

  return {
    onJoined({ opened }) {
      if (joined || table.seat === null) return;
      joined = true;
      $("teach-row").hidden = false;
      const isLearnt = preference("taught")?.split(",").includes(opened.game);
      box.checked = preference("lessons") !== "off" && !isLearnt;
      if (box.checked) restart();
    },
    onEvent: (event) => view?.onEvent?.(event),
    draw: (position) => view?.draw?.(position),
  };
}
