// The home page.

import "../../lib/contrast.js";
import { fetchLobby, messageOf } from "../../lib/api.js";
import { $, draw } from "../../lib/dom.js";
import { showGames } from "./games.js";
import { offerNewRoom } from "./new-room.js";
import { listRooms } from "./rooms.js";

listRooms();
try {
  const lobby = await fetchLobby();
  offerNewRoom(lobby);
  showGames(lobby);
} catch (error) {
  draw($("make-error"), messageOf(error));
}
