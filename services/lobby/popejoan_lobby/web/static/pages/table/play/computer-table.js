// A computer table's controls, and the opening of one from a link.

/** @import { TableClient, View } from "../client.js" */
import { ApiError, request, siteUrl } from "../../../lib/api.js";
import { $, button, draw, field, onSubmit } from "../../../lib/dom.js";
import { gamePicker, levelPicker } from "../../../lib/pickers.js";
import { showLink } from "../../../lib/share.js";
import { newToken, preference, storeTicket } from "../../../lib/storage.js";

const MAX_SEED = 10 ** 15;

/**
 * A seed as people type it. Nothing at all leaves the choice to the server.
 * @param {string} typed
 */
function readSeed(typed) {
  const digits = typed.normalize("NFKC").replace(/\s/g, "");
  if (!digits) return undefined;
  if (/^\d+$/.test(digits) && Number(digits) <= MAX_SEED) return Number(digits);
  throw new ApiError(
    "bad_seed",
    `A seed is a whole number from 0 to ${MAX_SEED.toLocaleString("en")}, in digits only.`,
  );
}

/** Open the table that a link such as `t/new?seats=4&seed=42` asks for. @param {URLSearchParams} wanted */
export async function openComputerTable(wanted) {
  const { seats = 4, seed = "", ...rest } = Object.fromEntries(wanted);
  const body = { ...rest, seats: Number(seats) || 0, seed: readSeed(seed) };
  const { table, invites } = await (await request("computer-tables", body)).json();
  const name = preference("name") ?? "Player";
  const ticket = { key: newToken(), invite: invites[0].invite, name, nonce: newToken() };
  storeTicket(table, ticket, sessionStorage);
  history.replaceState(null, "", siteUrl(`t/${table}`));
  return String(table);
}

/** @param {TableClient} table @returns {View} */
export function computerTable(table) {
  /** The controls' choices, and those that this table was opened with. */
  let chosen = () => ({});
  let current = {};

  /** @param {object} game @param {number | string} seats @param {number | undefined} seed */
  function pathTo(game, seats, seed) {
    const wanted = new URLSearchParams({ ...game, seats: String(seats) });
    if (seed !== undefined) wanted.set("seed", String(seed));
    return `t/new?${wanted}`;
  }

  const currentSeed = () => (table.position?.opened.seed ?? 0) + (table.position?.hand ?? 1) - 1;
  const step = () => table.send("step", { turn: table.turn?.id });

  onSubmit("new-table", () => {
    try {
      location.assign(
        siteUrl(pathTo(chosen(), field("new-seats").value, readSeed(field("new-seed").value))),
      );
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      draw($("seed-error"), error.message);
      field("new-seed").focus();
      $("seed-error").scrollIntoView({ block: "nearest" });
    }
  });
  field("new-seed").oninput = () => draw($("seed-error"));
  field("auto").onchange = () => table.send("auto", { on: field("auto").checked });
  $("next-deal").onclick = () => table.send("next", { hand: table.position?.hand });
  $("share-seed").onclick = () =>
    showLink({
      title: `Seed ${currentSeed()}`,
      url: `${table.lobby.site}/${pathTo(current, table.position?.opened.seats ?? 4, currentSeed())}`,
      note: "Whoever opens this link is dealt the same cards, at a table of their own.",
    });

  return {
    onJoined(position) {
      $("computer-table").hidden = position.opened.kind !== "computer" || table.seat === null;
      $("room").hidden = position.opened.kind !== "room";
      field("auto").checked = table.room.auto;
      if ($("new-game").hasChildNodes()) return;
      field("new-seats").value = String(position.opened.seats);
      const game = gamePicker($("new-game"), table.lobby, position.opened);
      const level = position.players[1]?.computer ?? undefined;
      const levels = levelPicker($("new-level"), table.lobby, ["Level"], level);
      chosen = () => ({ ...game(), level: levels()[0] });
      current = chosen();
    },

    onEvent(event) {
      if (event.type === "auto_switched") field("auto").checked = event.on;
    },

    draw(position) {
      if (position.opened.kind !== "computer" || table.seat === null) return;
      draw($("seed"), currentSeed());
      field("next-deal").disabled = !position.handIsOver;
      // It stays through a person's own turns, so that it can keep the keyboard's focus.
      const canStep = table.turn && table.turn.seat !== table.seat;
      draw(
        $("prompt-actions"),
        !table.room.auto &&
          !position.handIsOver &&
          button("Step", () => canStep && step(), { "aria-disabled": String(!canStep) }),
      );
    },
  };
}
