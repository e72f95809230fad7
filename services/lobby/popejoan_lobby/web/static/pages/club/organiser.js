// The organiser's panel: starting a round, ending the evening, and the links to hand out.

/** @import { Club } from "../../model/api-types.js" */
/** @import { View } from "./client.js" */
/** @import { ClubPage } from "./main.js" */

import { ask } from "../../lib/ask.js";
import { $, button, draw } from "../../lib/dom.js";
import { shareButtons, showLink } from "../../lib/share.js";
import { newToken, storageHasFailed } from "../../lib/storage.js";
import { isEveningOn, membersFree, membersHere, tablesInPlay } from "../../model/club.js";
import { labels as general } from "../../model/wording/club.js";
import * as wording from "../../model/wording/club-people.js";
import { attempt } from "./actions.js";
import { qrCode } from "./qr-code.js";

const { labels, choices } = wording;

/** @param {ClubPage} page @returns {View} */
export function organiser({ client, keys }) {
  const drawCode = qrCode($("invite-code"));
  const inviteFragment = () => (keys.invite ? `invite=${keys.invite}` : "");

  /** @param {string} path @param {object} [fields] */
  const post = (path, fields) =>
    attempt(path, () => client.post(path, { key: keys.organiser, ...fields }));

  /** It names the round, so that a second tap or a second device starts no other. @param {Club} club */
  function startRound(club) {
    const start = (skip_playing = false) => post("rounds", { round: club.round + 1, skip_playing });
    if (!tablesInPlay(club).length) return start();
    const free = membersFree(club).length;
    const forTheFree = free ? [{ ...wording.onlyTheFree(free), act: () => start(true) }] : [];
    return ask(labels.stillInPlay, ...forTheFree, { ...choices.everyone, act: start });
  }

  function replaceInvite() {
    const invite = newToken();
    keys.keepInvites(invite);
    post("invite", { invite });
  }

  $("replace-invite").onclick = () =>
    ask(general.joiningLink, { ...choices.replaceInvite, act: replaceInvite });
  $("television-link").onclick = () =>
    showLink({
      url: client.link(`/tv#${inviteFragment()}`),
      title: labels.televisionLink,
      note: labels.televisionLinkNote,
    });
  $("organiser-link").onclick = () =>
    showLink({
      url: client.link(`#organiser=${keys.organiser}&${inviteFragment()}`),
      title: labels.organiserLink,
      note: labels.organiserLinkNote,
    });

  return (club, lobby) => {
    $("organiser").hidden = $("invitation").hidden = !keys.organiser;
    if (!keys.organiser) return;
    draw(
      $("start-round"),
      button(wording.startRound(club.round + 1), () => startRound(club), {
        "data-key": club.round,
        class: tablesInPlay(club).length ? "large" : "primary large",
        disabled: !membersHere(club).length,
      }),
    );
    draw($("readiness"), wording.readiness(club));
    const end = () => post(`evenings/${club.evening}/end`);
    $("end-evening").onclick = () => ask(labels.endEvening, { ...choices.endEvening, act: end });
    $("end-evening").hidden = !isEveningOn(club);
    $("organiser-not-remembered").hidden = !storageHasFailed();

    const url = keys.invite && client.link(`#${inviteFragment()}`);
    const link = url && { url, title: general.joiningLink };
    drawCode(url);
    draw($("invite-actions"), link && shareButtons(link));
    const note = lobby.loopback_only ? String($("loopback").textContent) : undefined;
    $("invite").onclick = () => link && showLink({ ...link, note });
    $("invite").hidden = !link;
    $("invite").classList.toggle("primary", !membersHere(club).length);
    $("no-invite").hidden = Boolean(url);
    $("loopback").hidden = !lobby.loopback_only;
    // A television that is opened from here then has the code, even with site data blocked.
    $("television").setAttribute("href", `${client.id}/tv#${inviteFragment()}`);
  };
}
