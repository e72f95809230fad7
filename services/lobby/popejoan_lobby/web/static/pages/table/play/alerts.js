// Getting attention: the tab's title, a chime if wanted, and words for screen readers.

/** @import { TableClient, View } from "../client.js" */

import { $, field, h, markNames } from "../../../lib/dom.js";
import { preference, setPreference } from "../../../lib/storage.js";
import * as wording from "../../../model/wording/felt.js";

const ANNOUNCEMENTS_KEPT = 20;

/** @param {TableClient} table @returns {View} */
export function alerts(table) {
  const sound = field("sound");
  /** @type {AudioContext | undefined} */
  let audio;
  let turnSeen = 0;
  let joined = false;
  let title = "";

  sound.checked = preference("sound") === "on";
  sound.onchange = () => {
    setPreference("sound", sound.checked ? "on" : "off");
    chime();
  };
  // Phones allow sound only from an audio context that was started during a tap.
  addEventListener("click", wakeAudio);

  function wakeAudio() {
    if (!sound.checked) return undefined;
    audio ??= new AudioContext();
    audio.resume();
    return audio;
  }

  function chime() {
    const context = wakeAudio();
    if (context?.state !== "running") return;
    for (const [index, frequency] of [784, 1175].entries()) {
      const start = context.currentTime + index * 0.11;
      const tone = new OscillatorNode(context, { frequency });
      const fade = new GainNode(context);
      fade.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.5);
      tone.connect(fade).connect(context.destination);
      tone.start(start);
      tone.stop(start + 0.5);
    }
  }

  /** @param {string} text */
  function announce(text) {
    const log = $("announcements");
    log.append(h("p", {}, markNames(text, table.position?.players ?? [])));
    if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
  }

  return {
    onJoined({ run }) {
      // The events before joining are not announced one by one, but a new deal must be heard.
      const { lines } = table.history;
      if (!joined) for (const { text } of run.length ? lines.slice(-1) : lines) announce(text);
      joined = true;
    },

    onFrame(frame) {
      if (frame.type === "events" && frame.events.some(({ type }) => type === "erased")) {
        $("announcements").replaceChildren();
      }
    },

    onEvent(_, sentence) {
      if (sentence) announce(sentence);
    },

    draw(position) {
      const turn = table.playable.length > 0 && table.turn;
      const wanted = turn ? wording.yourTurnTitle(position.game.title) : position.game.title;
      // Writing the same title again would undo a translation.
      if (wanted !== title) document.title = title = wanted;
      if (!turn || turn.id === turnSeen) return;
      turnSeen = turn.id;
      announce(wording.prompt(table, position));
      chime();
    },
  };
}
