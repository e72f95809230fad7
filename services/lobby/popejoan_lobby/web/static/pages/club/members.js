// The list of members, and what the organiser can do about each.

/** @import { ListedMember } from "../../model/club.js" */
/** @import { View } from "./client.js" */
/** @import { ClubPage } from "./main.js" */

import { ask } from "../../lib/ask.js";
import { $, button, draw, field, h, verbatim } from "../../lib/dom.js";
import { showLink } from "../../lib/share.js";
import { formerMembers, nameMatches } from "../../model/club.js";
import * as wording from "../../model/wording/club-people.js";
import { actionOn } from "../../model/wording/common.js";
import { actionButton, attempt, offerRename } from "./actions.js";
import { shortList } from "./short-list.js";

const { labels, choices } = wording;
const MEMBERS_SHOWN = 16;

/** @param {ClubPage} page @returns {View} */
export function members({ client, keys, membership }) {
  const pick = shortList($("more-members"), MEMBERS_SHOWN, () => client.draw());
  field("find-member").oninput = () => client.draw();

  /** @param {ListedMember} member */
  function actionsFor({ member, name, here, removed }) {
    /** @param {string} what @param {object} [fields] */
    const post = (what, fields) =>
      client.post(`members/${member}/${what}`, { key: keys.organiser, ...fields });
    const newLink = async () => {
      const { link: url } = await post("link");
      const title = wording.newLinkFor(name);
      showLink({ url, title, note: labels.newLinkNote, players: [{ name }] });
    };
    const rename = () => offerRename(name, (name) => post("name", { name }));
    if (removed)
      return button(labels.rename, rename, { "aria-label": actionOn(labels.rename, name) });
    const showMore = () =>
      ask(
        verbatim(name),
        { ...choices.rename, act: rename },
        { ...choices.newLink, act: () => attempt(`link ${member}`, newLink) },
        { ...choices.remove, act: () => attempt(`remove ${member}`, () => post("removal")) },
      );
    const mark = here ? labels.markAway : labels.markHere;
    return [
      actionButton(`${mark} ${member}`, mark, () => post("presence", { here: !here }), {
        class: "mark",
        "aria-label": actionOn(mark, name),
      }),
      button(labels.more, showMore, { "aria-label": actionOn(labels.more, name) }),
    ];
  }

  /** @param {ListedMember} member */
  const isOwn = ({ member }) => member === membership.me?.member;

  /** @param {ListedMember} member */
  function memberItem(member) {
    const status = wording.memberStatus(member, isOwn(member));
    return h(
      "li",
      { "data-key": member.member, "data-here": member.here },
      h("span.who", {}, verbatim(member.name), " ", h("small", {}, status)),
      keys.organiser && h("span.actions", {}, actionsFor(member)),
    );
  }

  return (club) => {
    const all = [...club.members, ...(keys.organiser ? formerMembers(club) : [])];
    const typed = field("find-member").value;
    const found = all.filter(({ name }) => nameMatches(name, typed));
    $("find-member-row").hidden = !typed && all.length <= MEMBERS_SHOWN;
    draw($("member-list"), pick(found, isOwn).map(memberItem));
    draw($("no-members"), !found.length && (typed ? labels.noSuchMember : labels.noMembers));
  };
}
