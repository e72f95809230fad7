// The home page.

import "./contrast.js";
import { describeLobby, messageOf } from "./api.js";
import { $, draw } from "./dom.js";
import { showGames } from "./home/games.js";
import { offerNewRoom } from "./home/new-room.js";
import { listRooms } from "./home/rooms.js";

listRooms();
try {
  const lobby = await describeLobby();
  offerNewRoom(lobby);
  showGames(lobby);
} catch (error) {
  draw($("make-error"), messageOf(error));
}
