// The home page.

import "../../lib/contrast.js";
import "../../lib/input.js";
import { fetchLobby, messageOf } from "../../lib/api.js";
import { $, draw } from "../../lib/dom.js";
import { showGames } from "./games.js";
import { offerNewRoom } from "./new-room.js";
import { drawRooms } from "./rooms.js";

async function load() {
  $("retry").hidden = true;
  draw($("make-error"));
  drawRooms();
  try {
    const lobby = await fetchLobby();
    offerNewRoom(lobby);
    showGames(lobby);
  } catch (error) {
    draw($("make-error"), messageOf(error));
    $("retry").hidden = false;
  }
}

$("retry").onclick = load;
addEventListener("pageshow", (event) => event.persisted && drawRooms());
document.addEventListener("visibilitychange", () => document.hidden || drawRooms());
load();
