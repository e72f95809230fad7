// Calling someone to their turn or their table, in the ways that templates/attention.html offers.

import { $, field } from "./dom.js";
import { preference, setPreference } from "./storage.js";

/** @type {AudioContext | undefined} */
let audio;
/** @type {string | undefined} */
let lastCall;

const notifications = () => import("./notifications.js").catch(() => undefined);

export function offerAttention() {
  const [sound, notify] = [field("sound"), field("notify")];
  sound.checked = preference("sound") === "on";
  sound.onchange = () => {
    setPreference("sound", sound.checked ? "on" : "off");
    chime();
  };
  // Phones allow sound only from an audio context that was started during a tap.
  addEventListener("click", wakeAudio);

  // Plain HTTP has neither of these, and an iPhone has notifications only on its home screen.
  if (!("Notification" in window && navigator.serviceWorker)) return;
  $("notify-row").hidden = false;
  notify.checked = preference("notify") === "on" && Notification.permission === "granted";
  notify.onchange = async () => {
    const isRefused = notify.checked && (await Notification.requestPermission()) !== "granted";
    $("notify-refused").hidden = !isRefused;
    if (isRefused) notify.checked = false;
    setPreference("notify", notify.checked ? "on" : "off");
  };
}

/**
 * Each call is made once, however often it is passed. With no `key`, the last call is over.
 * @param {string | undefined} key
 * @param {string} text
 */
export function callAttention(key, text) {
  if (key === lastCall) return;
  lastCall = key;
  if (key) chime();
  if (!field("notify").checked) return;
  const shown = key && document.hidden ? text : undefined;
  notifications().then((module) => module?.setNotification(shown));
}

function wakeAudio() {
  const isWanted = field("sound").checked;
  // An iPhone's silent switch mutes every kind of session but this one.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = isWanted ? "playback" : "auto";
  if (!isWanted) return undefined;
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
