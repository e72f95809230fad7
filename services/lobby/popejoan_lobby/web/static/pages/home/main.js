// The home page.

import "../../lib/top-bar.js";
import "../../lib/input.js";
import { $ } from "../../lib/dom.js";
import { withLobby } from "../../lib/make-form.js";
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

addEventListener("pageshow", (event) => event.persisted && drawYours());
document.addEventListener("visibilitychange", () => document.hidden || drawYours());
$("retry").addEventListener("click", drawYours);
drawYours();
if (matchMedia("(display-mode: standalone)").matches) import("./open-link.js");
withLobby((lobby) => {
  offerNewRoom(lobby);
  showGames(lobby);
});
