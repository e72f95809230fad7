// The home page.

import "../../lib/contrast.js";
import "../../lib/input.js";
import { fetchLobby, messageOf } from "../../lib/api.js";
import { $, draw } from "../../lib/dom.js";
import { preference } from "../../lib/storage.js";
import { showGames } from "./games.js";
import { offerNewRoom } from "./new-room.js";
import { drawRooms } from "./rooms.js";

async function drawYours() {
  drawRooms();
  if (!preference("clubs")) return;
  // If the server cannot be reached, the form below says so.
  const clubs = await import("./clubs.js").catch(() => undefined);
  clubs?.drawClubs();
}

async function load() {
  $("retry").hidden = true;
  draw($("make-error"));
  drawYours();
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
addEventListener("pageshow", (event) => event.persisted && drawYours());
document.addEventListener("visibilitychange", () => document.hidden || drawYours());
load();
