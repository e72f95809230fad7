// The panel of someone who is not yet a member in this tab: joining, a new link, or who they are.

/** @import { Child } from "../../lib/dom.js" */
/** @import { ClubPage } from "./main.js" */
/** @import { View } from "./client.js" */

import { $, button, draw, field, h, onSubmit, verbatim } from "../../lib/dom.js";
import { preference } from "../../lib/storage.js";
import * as wording from "../../model/wording/club-people.js";
import { attempt } from "./actions.js";
import { tabKeys, updateTabKeys } from "./keys.js";

const { labels } = wording;

/** @param {ClubPage} page @returns {View} */
export function joining({ client, keys, membership }) {
  field("name").value = (!membership.known.length && preference("name")) || "";

  /** @param {string} invite @param {string} [name] */
  function join(invite, name) {
    draw($("join-error"));
    const act = async () => {
      await membership.join(invite, name).catch((error) => {
        // The server cannot tell a new link that has been replaced from any other wrong invite.
        if (error.reason === "unknown_invite" && invite === tabKeys().relink) {
          error.message = labels.deadRelink;
        }
        if (error.reason === "name_taken") error.message += ` ${labels.nameTaken}`;
        throw error;
      });
      keys.keepInvites();
    };
    attempt("join", act, (message) => draw($("join-error"), !membership.me && message));
  }

  onSubmit("join-form", () => keys.invite && join(keys.invite, field("name").value));

  /** @param {string} relink @returns {[string, string, Child]} */
  function newLink(relink) {
    const decline = () => {
      updateTabKeys({ relink: undefined });
      draw($("join-error"));
      client.draw();
    };
    const buttons = [
      button(labels.useLink, () => join(relink), { class: "primary" }),
      button(labels.notMine, decline),
    ];
    return [labels.relinkTitle, labels.relinkText, buttons];
  }

  /** A title, some text, and any buttons. @returns {[string, string, Child]} */
  function offer() {
    const others = membership.known
      .filter(({ key }) => key !== membership.key)
      .map(({ key, name }) =>
        button(h("span", {}, wording.iAm(verbatim(name))), () => membership.use(key)),
      );
    if (others.length) {
      return [labels.whoAreYou, keys.invite ? labels.sharedBrowser : labels.noInvite, others];
    }
    if (keys.invite && keys.organiser) return [labels.playingToo, labels.playingTooText, null];
    if (keys.invite) return [labels.joinTitle, labels.joinText, null];
    const isStale = !keys.organiser && tabKeys().invites?.length;
    return [labels.watchingTitle, isStale ? labels.staleInvite : labels.watchingText, null];
  }

  return () => {
    const { me, key, refusal, isJoining } = membership;
    $("joining").hidden = Boolean(me || (key && !refusal && !isJoining));
    if (me) {
      field("name").value = "";
      draw($("join-error"));
      return;
    }
    const { relink } = tabKeys();
    const [title, text, buttons] = relink ? newLink(relink) : offer();
    draw($("joining-title"), title);
    draw($("joining-refusal"), refusal && !isJoining && labels[refusal]);
    draw($("joining-text"), text);
    draw($("joining-actions"), buttons);
    $("join-form").hidden = Boolean(relink || !keys.invite);
  };
}
