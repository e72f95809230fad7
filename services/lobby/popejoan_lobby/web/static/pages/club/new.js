// The form that starts a club.

import "../../lib/top-bar.js";
import { updateStoredClub } from "../../lib/clubs.js";
import { $, field } from "../../lib/dom.js";
import { commonFields, onMake, withLobby } from "../../lib/make-form.js";
import { openNew } from "../../lib/opening.js";
import { gamePicker } from "../../lib/pickers.js";

/** @param {Record<string, string>} game */
async function startClub(game) {
  const body = { ...game, ...commonFields(), deals: Number(field("deals").value) };
  const { club, key, invite } = await openNew("clubs", body);
  updateStoredClub(club, { title: body.title, organiser: key, invites: [invite] });
  return `c/${club}#organiser=${key}&invite=${invite}`;
}

withLobby((lobby) => {
  const chosenGame = gamePicker($("game"), lobby);
  onMake("new-club", () => startClub(chosenGame()));
});
