// The high-contrast switch at the top of every page.

import { $ } from "./dom.js";
import { preference, setPreference } from "./storage.js";

/** @param {boolean} on */
function show(on) {
  document.documentElement.classList.toggle("contrast", on);
  $("contrast").setAttribute("aria-checked", String(on));
}

const chosen = preference("contrast");
show(chosen ? chosen === "on" : matchMedia("(prefers-contrast: more)").matches);

$("contrast").onclick = () => {
  const on = !document.documentElement.classList.contains("contrast");
  setPreference("contrast", on ? "on" : "off");
  show(on);
};
