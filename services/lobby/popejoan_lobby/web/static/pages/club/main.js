// A club's page, for its organiser, its members and anyone who looks on.

/** @import { ListedMember } from "../../model/club.js" */

import "../../lib/top-bar.js";
import "../../lib/input.js";
import { toast } from "../../lib/toast.js";
import { t } from "../../model/wording/catalogue.js";
import { ClubClient } from "./client.js";
import { heading } from "./heading.js";
import { joining } from "./joining.js";
import { Keys, takeKeysFromLink } from "./keys.js";
import { member } from "./member.js";
import { members } from "./members.js";
import { Membership } from "./membership.js";
import { preload } from "./preload.js";
import { rounds } from "./rounds.js";
import { standings } from "./standings.js";

/**
 * @typedef {object} ClubPage
 * @property {ClubClient} client
 * @property {Keys} keys
 * @property {Membership} membership
 * @property {(member: ListedMember) => Child} [buttonsFor]  The organiser's, beside each member.
 */

/** Only the organiser's page loads this, which keeps a member's first visit small. */
async function loadOrganiser() {
  const loaded = await import("./organiser.js").catch(() => toast(t("common-unreachable")));
  if (loaded) client.views.push(loaded.organiser(page));
  client.draw();
}

takeKeysFromLink();
const client = new ClubClient(location.pathname.split("/").at(-1) ?? "");
/** @type {ClubPage} */
const page = { client, keys: new Keys(client, loadOrganiser), membership: new Membership(client) };
const views = [joining, member, rounds, standings, members, preload];
client.views = [heading, ...views.map((view) => view(page))];
// Another tab may have joined, or replaced the link.
addEventListener("storage", () => client.draw());
