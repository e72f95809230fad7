// The form that starts a club.

import "../../lib/contrast.js";
import { fetchLobby, jsonOf, messageOf, request, siteUrl } from "../../lib/api.js";
import { updateStoredClub } from "../../lib/clubs.js";
import { $, draw, field, onSubmit } from "../../lib/dom.js";
import { gamePicker } from "../../lib/pickers.js";

/** @param {Record<string, string>} game */
async function startClub(game) {
  field("make").disabled = true;
  try {
    const title = field("title").value;
    const response = await request("clubs", {
      ...game,
      title,
      seats: Number(field("seats").value),
      deals: Number(field("deals").value),
      forced: field("quick").checked ? "automatic" : "manual",
    });
    const { club, key, invite } = await jsonOf(response);
    updateStoredClub(club, { title, organiser: key, invites: [invite] });
    location.assign(siteUrl(`c/${club}#organiser=${key}&invite=${invite}`));
  } catch (error) {
    draw($("make-error"), messageOf(error));
    field("make").disabled = false;
  }
}

async function load() {
  $("retry").hidden = true;
  draw($("make-error"));
  try {
    const chosenGame = gamePicker($("game"), await fetchLobby());
    onSubmit("new-club", () => startClub(chosenGame()));
    // The button stays off while the club's page loads, so that a second tap makes no second club.
    addEventListener("pageshow", () => $("make").removeAttribute("disabled"));
    field("make").disabled = false;
  } catch (error) {
    draw($("make-error"), messageOf(error));
    $("retry").hidden = false;
  }
}

$("retry").onclick = load;
load();
