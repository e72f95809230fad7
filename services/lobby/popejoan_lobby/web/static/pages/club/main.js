// A club's page, for its organiser, its members and anyone who looks on.

import "../../lib/contrast.js";
import "../../lib/input.js";
import { ClubClient } from "./client.js";
import { heading } from "./heading.js";
import { joining } from "./joining.js";
import { Keys, takeKeysFromLink } from "./keys.js";
import { member } from "./member.js";
import { members } from "./members.js";
import { Membership } from "./membership.js";
import { organiser } from "./organiser.js";
import { preload } from "./preload.js";
import { rounds } from "./rounds.js";
import { standings } from "./standings.js";

/** @typedef {{client: ClubClient, keys: Keys, membership: Membership}} ClubPage */

takeKeysFromLink();
const client = new ClubClient(location.pathname.split("/").at(-1) ?? "");
const page = { client, keys: new Keys(client), membership: new Membership(client) };
const views = [organiser, joining, member, rounds, standings, members, preload];
client.views = [heading, ...views.map((view) => view(page))];
// Another tab may have joined, or replaced the link.
addEventListener("storage", () => client.draw());
