// The games on offer, and a dressed board to show what they look like.

import { board } from "../../felt/board.js";
import { $, draw, h } from "../../lib/dom.js";
import { t } from "../../model/wording/catalogue.js";
import { gameTitle } from "../../model/wording/common.js";

const EXAMPLE_POTS = {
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
  const items = Object.keys(games).map((game) => {
    const title = gameTitle(game);
    const link = {
      href: `t/new?game=${game}`,
      "aria-label": t("home-try-named-game", { game: title }),
    };
    const about = h("p", {}, h("b", {}, title), " ", t("game-summary", { game }));
    return h("li", {}, about, h("a.button", link, t("home-try-game")));
  });
  draw($("games"), items);
  draw($("board"), ...board(games["pope-joan"], EXAMPLE_POTS, "6H"));
}
