// The games on offer, and a dressed board to show what they look like.

import { board } from "../../felt/board.js";
/** @import { Lobby } from "../../model/types.js" */
import { $, draw, h } from "../../lib/dom.js";

const DRESSED = {
  pope: 6,
  ace: 1,
  king: 1,
  queen: 1,
  jack: 1,
  intrigue: 2,
  matrimony: 2,
  first_out: 1,
};

/** @param {Lobby} lobby */
export function showGames({ games }) {
  const items = Object.entries(games).map(([game, { title, summary }]) =>
    h(
      "li",
      {},
      h("p", {}, h("b", {}, title), " ", summary),
      h("a.button", { href: `t/new?game=${game}`, "aria-label": `Try ${title}` }, "Try"),
    ),
  );
  draw($("games"), items);
  draw($("board"), ...board(games["pope-joan"], DRESSED, "6H"));
}
