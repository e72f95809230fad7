// The panel of someone who is not yet a member in this tab: joining, a new link, or who they are.

/** @import { ClubPage } from "./main.js" */
/** @import { View } from "./client.js" */

import { $, button, draw, field, h, onSubmit, verbatim } from "../../lib/dom.js";
import { restoreDraft } from "../../lib/drafts.js";
import { preference } from "../../lib/storage.js";
import { parts, t } from "../../model/wording/catalogue.js";
import { attempt } from "./actions.js";
import { tabKeys, updateTabKeys } from "./keys.js";

/** @param {ClubPage} page @returns {View} */
export function joining({ client, keys, membership }) {
  field("name").value = (!membership.known.length && preference("name")) || "";
  restoreDraft("join-form");

  /** @param {string} invite @param {string} [name] */
  function join(invite, name) {
    draw($("join-error"));
    const act = async () => {
      await membership.join(invite, name).catch((error) => {
        // The server cannot tell a new link that has been replaced from any other wrong invite.
        if (error.reason === "unknown_invite" && invite === tabKeys().relink) {
          error.message = t("club-people-dead-relink");
        }
        if (error.reason === "name_taken") error.message += ` ${t("club-people-name-taken")}`;
        throw error;
      });
      keys.keepInvites();
    };
    attempt("join", act, (message) => draw($("join-error"), !membership.me && message));
  }

  onSubmit("join-form", () => keys.invite && join(keys.invite, field("name").value));

  $("use-link").onclick = () => join(tabKeys().relink ?? "");
  $("not-mine").onclick = () => {
    updateTabKeys({ relink: undefined });
    draw($("join-error"));
    client.draw();
  };

  const others = () => membership.known.filter(({ key }) => key !== membership.key);

  /** Which of the template's offers is shown. */
  function offer() {
    if (tabKeys().relink) return "relink";
    if (others().length) return "choose";
    if (keys.invite) return keys.organiser ? "play-too" : "join";
    return !keys.organiser && tabKeys().invites?.length ? "stale" : "watch";
  }

  return () => {
    const { me, key, refusal, isJoining } = membership;
    $("joining").hidden = Boolean(me || (key && !refusal && !isJoining));
    if (me) {
      field("name").value = "";
      draw($("join-error"));
      return;
    }
    for (const each of $("joining").querySelectorAll("div")) {
      each.hidden = each.dataset.offer !== offer();
    }
    const choices = others().map(({ key, name }) =>
      button(h("span", {}, parts("common-i-am", { name: verbatim(name) })), () =>
        membership.use(key),
      ),
    );
    draw($("known-members"), choices);
    draw(
      $("joining-refusal"),
      refusal &&
        !isJoining &&
        t(refusal === "removed" ? "club-people-removed" : "club-people-bad-key"),
    );
    $("join-form").hidden = offer() === "relink" || !keys.invite;
  };
}
