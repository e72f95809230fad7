// The list of members, and of what the organiser has done.

/** @import { ListedMember } from "../../model/club.js" */
/** @import { View } from "./client.js" */
/** @import { ClubPage } from "./main.js" */

import { $, draw, field, h, verbatim } from "../../lib/dom.js";
import { formerMembers, nameMatches } from "../../model/club.js";
import { t } from "../../model/wording/catalogue.js";
import { moment, organisersAction } from "../../model/wording/club.js";
import * as wording from "../../model/wording/club-people.js";
import { shownName } from "../../model/wording/common.js";
import { shortList } from "./short-list.js";

const MEMBERS_SHOWN = 16;

/** @param {ClubPage} page @returns {View} */
export function members(page) {
  const { client, keys, membership } = page;
  const pick = shortList($("more-members"), MEMBERS_SHOWN, () => client.draw());
  field("find-member").oninput = () => client.draw();

  /** @param {ListedMember} member */
  const isOwn = ({ member }) => member === membership.me?.member;

  /** @param {ListedMember} member */
  function memberItem(member) {
    const status = wording.memberStatus(member, isOwn(member));
    return h(
      "li",
      { "data-key": member.member, "data-here": member.here },
      h("span.who", {}, verbatim(shownName(member.name)), " ", h("small", {}, status)),
      page.buttonsFor && h("span.actions", {}, page.buttonsFor(member)),
    );
  }

  return (club) => {
    const all = [...club.members, ...(keys.organiser ? formerMembers(club) : [])];
    const typed = field("find-member").value;
    const found = all.filter(({ name }) => nameMatches(shownName(name), typed));
    $("find-member-row").hidden = !typed && all.length <= MEMBERS_SHOWN;
    draw($("member-list"), pick(found, isOwn).map(memberItem));
    draw(
      $("no-members"),
      !found.length && t(typed ? "club-people-no-such-member" : "club-people-no-members"),
    );
    const actions = club.actions.map((action) =>
      h("li", {}, organisersAction(action, verbatim), " ", h("small", {}, moment(action.at))),
    );
    draw($("action-list"), actions.reverse());
    $("actions").hidden = !actions.length;
  };
}
