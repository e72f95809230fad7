// The high-contrast switch at the top of every page.

import { $ } from "./dom.js";
import { prefer, preference } from "./keeps.js";

/** @param {boolean} on */
function show(on) {
  document.documentElement.classList.toggle("contrast", on);
  $("contrast").setAttribute("aria-checked", String(on));
}

const chosen = preference("contrast");
show(chosen ? chosen === "on" : matchMedia("(prefers-contrast: more)").matches);

$("contrast").onclick = () => {
  const on = !document.documentElement.classList.contains("contrast");
  prefer("contrast", on ? "on" : "off");
  show(on);
};
