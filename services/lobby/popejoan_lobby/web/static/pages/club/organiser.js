// The organiser's panel: starting a round or a season, ending the evening, and the links to hand out.

/** @import { Club } from "../../model/api-types.js" */
/** @import { View } from "./client.js" */
/** @import { ClubPage } from "./main.js" */

import { ask } from "../../lib/ask.js";
import { $, button, dialog, draw, field, onSubmit } from "../../lib/dom.js";
import { shareButtons, showLink } from "../../lib/share.js";
import { newToken, storageHasFailed } from "../../lib/storage.js";
import { isEveningOn, membersFree, membersHere, tablesInPlay } from "../../model/club.js";
import { choice, t } from "../../model/wording/catalogue.js";
import { seasonTitle } from "../../model/wording/club.js";
import * as wording from "../../model/wording/club-organiser.js";
import { attempt } from "./actions.js";
import { followInvitation } from "./invitation.js";
import { memberButtons } from "./member-buttons.js";
import { qrCode } from "./qr-code.js";

/** @param {ClubPage} page @returns {View} */
export function organiser(page) {
  const { client, keys } = page;
  const drawCode = qrCode($("invite-code"));
  let televisionKey = "";
  let isInviteLost = false;
  client.pollsFast = true;
  page.buttonsFor = (member) => memberButtons(page, member);

  /** @param {string} path @param {object} [fields] */
  const post = (path, fields) =>
    attempt(path, () => client.post(path, { key: keys.organiser, ...fields }));

  /** It names the round, so that a second tap or a second device starts no other. @param {Club} club */
  function startRound(club) {
    /** @param {boolean} skip_playing */
    const start = (skip_playing) => post("rounds", { round: club.round + 1, skip_playing });
    const free = membersFree(club).length;
    if (free === membersHere(club).length) return start(true);
    const forTheFree = free
      ? [{ ...choice("club-organiser-choice-only-free", { count: free }), act: () => start(true) }]
      : [];
    return ask(t("club-organiser-still-in-play"), ...forTheFree, {
      ...choice("club-organiser-choice-everyone"),
      act: () => start(false),
    });
  }

  followInvitation(
    client,
    () => keys.organiser,
    ({ invite, television }) => {
      [televisionKey, isInviteLost] = [television, !invite];
      if (invite) keys.keepInvites(invite);
      // A club from 0.2.0 cannot tell the television its invite until it has been sent it again.
      else if (keys.invite) post("invite", { invite: keys.invite });
    },
  );

  $("new-season").onclick = () => {
    field("season-title").value = "";
    draw($("season-error"));
    dialog("season").showModal();
  };
  $("season-cancel").onclick = () => dialog("season").close();
  onSubmit("season-form", () => {
    const body = { key: keys.organiser, title: field("season-title").value };
    const start = () => client.post("seasons", body).then(() => dialog("season").close());
    attempt("season", start, (message) => draw($("season-error"), message));
  });
  const replaceInvite = () => post("invite", { invite: newToken() });
  $("replace-invite").onclick = () =>
    ask(t("club-joining-link"), {
      ...choice("club-organiser-choice-replace-invite"),
      act: replaceInvite,
    });
  const showTelevisionLink = () =>
    showLink({
      url: client.link(`/tv#television=${televisionKey}`),
      title: t("club-organiser-television-link"),
      note: t("club-organiser-television-link-note"),
    });
  $("television-link").onclick = showTelevisionLink;
  const replaceTelevision = () =>
    attempt("television", async () => {
      const key = keys.organiser;
      await client.post("invite", { key, invite: newToken(), television: true });
      televisionKey = (await client.post("invitation", { key })).television;
      showTelevisionLink();
    });
  $("replace-television").onclick = () =>
    ask(t("club-organiser-television-link"), {
      ...choice("club-organiser-choice-replace-television"),
      act: replaceTelevision,
    });
  $("organiser-link").onclick = () =>
    showLink({
      url: client.link(`#organiser=${keys.organiser}`),
      title: t("club-organiser-organiser-link"),
      note: t("club-organiser-organiser-link-note"),
    });

  return (club, lobby) => {
    $("organiser").hidden = $("invitation").hidden = false;
    draw(
      $("start-round"),
      button(
        t("club-organiser-start-round", { round: club.next_round_of_evening }),
        () => startRound(club),
        {
          "data-key": club.round,
          class: tablesInPlay(club).length ? "large" : "primary large",
          disabled: !membersHere(club).length,
        },
      ),
    );
    draw($("readiness"), wording.readiness(club));
    const end = () => post(`evenings/${club.evening}/end`);
    $("end-evening").onclick = () =>
      ask(t("club-organiser-end-evening"), {
        ...choice("club-organiser-choice-end-evening"),
        act: end,
      });
    $("end-evening").hidden = !isEveningOn(club);
    draw($("closing-season"), seasonTitle(club.season_title));
    $("organiser-not-remembered").hidden = !storageHasFailed();

    const url = keys.invite && client.link(`#invite=${keys.invite}`);
    const link = url && { url, title: t("club-joining-link") };
    drawCode(url);
    draw($("invite-actions"), link && shareButtons(link));
    const note = lobby.loopback_only ? String($("loopback").textContent) : undefined;
    $("invite").onclick = () => link && showLink({ ...link, note });
    $("invite").hidden = !link;
    $("invite").classList.toggle("primary", !membersHere(club).length);
    $("no-invite").hidden = Boolean(url) || !isInviteLost;
    $("for-television").hidden = !televisionKey;
    $("loopback").hidden = !lobby.loopback_only;
    // A television that is opened from here then has the code, even with site data blocked.
    $("television").setAttribute("href", `${client.id}/tv#television=${televisionKey}`);
  };
}
