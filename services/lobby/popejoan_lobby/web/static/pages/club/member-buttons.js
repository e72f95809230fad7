// What the organiser can do about each member.

/** @import { ListedMember } from "../../model/club.js" */
/** @import { ClubPage } from "./main.js" */

import { ask } from "../../lib/ask.js";
import { button, verbatim } from "../../lib/dom.js";
import { showLink } from "../../lib/share.js";
import { newToken } from "../../lib/storage.js";
import * as wording from "../../model/wording/club-organiser.js";
import * as people from "../../model/wording/club-people.js";
import { actionOn } from "../../model/wording/common.js";
import { actionButton, attempt, offerRename } from "./actions.js";

const { labels, choices } = wording;

/** @param {ClubPage} page @param {ListedMember} listed */
export function memberButtons({ client, keys }, { member, name, here, removed }) {
  /** @param {string} what @param {object} [fields] */
  const post = (what, fields) =>
    client.post(`members/${member}/${what}`, { key: keys.organiser, ...fields });
  /** @param {string} label */
  const named = (label) => ({ "aria-label": actionOn(label, name) });
  const rename = () => offerRename(name, (name) => post("name", { name }));
  if (removed) {
    const reinstate = () => post("reinstatement");
    return [
      actionButton(`reinstate ${member}`, labels.reinstate, reinstate, named(labels.reinstate)),
      button(labels.rename, rename, named(labels.rename)),
    ];
  }

  const newLink = async () => {
    const { link: url } = await post("link");
    const title = wording.newLinkFor(name);
    showLink({ url, title, note: labels.newLinkNote, players: [{ name }] });
  };
  /** @param {string} [invite] */
  const remove = (invite) => attempt(`remove ${member}`, () => post("removal", { invite }));
  const showMore = () =>
    ask(
      verbatim(name),
      { ...people.choices.rename, act: rename },
      { ...choices.newLink, act: () => attempt(`link ${member}`, newLink) },
      { ...choices.remove, act: () => remove() },
      { ...choices.lockOut, act: () => remove(newToken()) },
    );
  const mark = here ? labels.markAway : labels.markHere;
  const setHere = () => post("presence", { here: !here });
  return [
    actionButton(`${mark} ${member}`, mark, setHere, { class: "mark", ...named(mark) }),
    button(people.labels.more, showMore, named(people.labels.more)),
  ];
}
