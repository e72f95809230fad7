// What the organiser can do about each member.

/** @import { ListedMember } from "../../model/club.js" */
/** @import { ClubPage } from "./main.js" */

import { ask } from "../../lib/ask.js";
import { button, verbatim } from "../../lib/dom.js";
import { showLink } from "../../lib/share.js";
import { newToken } from "../../lib/storage.js";
import { choice, t } from "../../model/wording/catalogue.js";
import { actionOn, shownName } from "../../model/wording/common.js";
import { actionButton, attempt, offerRename } from "./actions.js";

/** @param {ClubPage} page @param {ListedMember} listed */
export function memberButtons({ client, keys }, { member, name, here, removed }) {
  /** @param {string} what @param {object} [fields] */
  const post = (what, fields) =>
    client.post(`members/${member}/${what}`, { key: keys.organiser, ...fields });
  /** @param {string} label */
  const named = (label) => ({ "aria-label": actionOn(label, shownName(name)) });
  const rename = () => offerRename(name, (name) => post("name", { name }));
  if (removed) {
    const reinstate = () => post("reinstatement");
    return [
      actionButton(
        `reinstate ${member}`,
        t("club-organiser-reinstate"),
        reinstate,
        named(t("club-organiser-reinstate")),
      ),
      button(t("club-organiser-rename"), rename, named(t("club-organiser-rename"))),
    ];
  }

  const newLink = async () => {
    const { link: url } = await post("link");
    const title = t("common-new-link-for", { name });
    showLink({ url, title, note: t("club-organiser-new-link-note"), players: [{ name }] });
  };
  /** @param {string} [invite] */
  const remove = (invite) => attempt(`remove ${member}`, () => post("removal", { invite }));
  const showMore = () =>
    ask(
      verbatim(shownName(name)),
      { ...choice("club-people-choice-rename"), act: rename },
      {
        ...choice("club-organiser-choice-new-link"),
        act: () => attempt(`link ${member}`, newLink),
      },
      { ...choice("club-organiser-choice-remove"), act: () => remove() },
      { ...choice("club-organiser-choice-lock-out"), act: () => remove(newToken()) },
    );
  const marks = [t("club-organiser-mark-here"), t("club-organiser-mark-away")];
  const [mark, other] = here ? marks.toReversed() : marks;
  const setHere = () => post("presence", { here: !here });
  return [
    actionButton(`${mark} ${member}`, mark, setHere, {
      class: "mark",
      "data-other": other,
      ...named(mark),
    }),
    button(t("common-more"), showMore, named(t("common-more"))),
  ];
}
