// A room's people and their links: the gathering before the deal, and the same list after it.

/** @import { Position } from "../../../model/position.js" */
/** @import { Link } from "../../../lib/share.js" */
/** @import { TableClient, View } from "../client.js" */
import { $, button, draw, h } from "../../../lib/dom.js";
import { levelPicker } from "../../../lib/pickers.js";
import { shareButtons, showLink } from "../../../lib/share.js";
import { newToken, storedTable, updateStoredTable } from "../../../lib/storage.js";
import { whom } from "../../../model/wording/felt.js";
import { counted } from "../../../model/wording/format.js";
import { seatList } from "./seat-list.js";

/** @param {TableClient} table @returns {Link} */
export function privateLink(table) {
  return {
    url: table.link(`key=${table.ticket?.key}`),
    title: "Your private link",
    note: "It opens your seat in any browser, on any device. Whoever has it sees your cards, so send it only to yourself.",
  };
}

/** @param {TableClient} table @returns {View} */
export function people(table) {
  const fillLevel = levelPicker($("fill-level"), table.lobby, ["If you give a seat to a computer"]);

  /** @param {string} title @param {string} invite @returns {Link} */
  const linkFor = (title, invite) => ({ title, url: table.link(`invite=${invite}`) });

  /** @param {Position} position @param {number} seat */
  function seatLink(position, seat) {
    const { invites } = storedTable(table.id);
    const maker = table.room.relinks.get(seat);
    // A new link voids the first, and only the browser that made it knows it.
    const invite =
      maker === undefined
        ? !position.players[seat] && invites[seat]
        : maker === table.seat && invites[`new ${seat}`];
    const name = position.players[seat]?.name ?? `seat ${seat + 1}`;
    return invite ? linkFor(`Link for ${name}`, invite) : null;
  }

  /** @param {number} seat */
  function relink(seat) {
    const invite = newToken();
    updateStoredTable(table.id, ({ invites }) =>
      Object.assign(invites, { [`new ${seat}`]: invite }),
    );
    table.send("relink", { seat, invite });
  }

  /** Who can give a seat to a computer: the host, or anyone at a rematch that its host has left.
   * @param {Position} position */
  function whoCanFill({ opened: { host } }) {
    const waited = table.now - table.room.waitingSince() >= table.waits.stand_in;
    const hostHasLeft = storedTable(table.id).expected && waited && !table.connected.includes(host);
    return hostHasLeft ? (table.seat ?? host) : host;
  }

  /** @param {Position} position @param {number} seat */
  function actionsFor(position, seat) {
    const player = position.players[seat];
    const over = table.room.expired || position.winners.length;
    if (table.seat === null || over || player?.computer || table.connected.includes(seat))
      return null;
    const name = position.name(seat);
    const fill =
      !player &&
      table.seat === whoCanFill(position) &&
      button("Computer", () => table.send("fill", { seat, level: fillLevel()[0] }), {
        "aria-label": `Computer takes ${name}`,
      });
    if (!player && table.seat !== position.opened.host) return fill;
    if (table.room.relinksAsked.has(seat)) return h("small", {}, "A second player must agree.");
    const link = seatLink(position, seat);
    return [
      ...(link
        ? shareButtons(link)
        : [button("New link", () => relink(seat), { "aria-label": `New link for ${name}` })]),
      fill,
    ];
  }

  /** @param {Position} position */
  function drawWaitingRoom(position) {
    const awaited = position.players.filter((player) => !player).length;
    const {
      invites: { group },
      expected,
    } = storedTable(table.id);
    const { host } = position.opened;
    const fills = whoCanFill(position);
    const open = !table.room.expired;
    draw(
      $("waiting-room-title"),
      open
        ? `${expected ? "Rematch: waiting" : "Waiting"} for ${counted(awaited, "more player")}`
        : "This room has expired",
    );
    draw(
      $("waiting-room-text"),
      open ? "The cards are dealt as soon as every seat is taken." : "Nobody came for 48 hours.",
      open &&
        position.players[fills] &&
        ` If someone is not coming, ${whom(position, fills)} can give their seat to a computer.`,
    );
    $("fill-level").hidden = !open || table.seat !== fills;
    $("loopback").hidden = !(open && table.lobby.loopback_only && table.seat === host);
    const link = open && group && table.seat !== null && linkFor("Link for the group", group);
    $("group").hidden = $("seats-note").hidden = !link;
    draw($("group-actions"), link && shareButtons(link));
    draw(
      $("waiting-room-seats"),
      seatList(table, position, (seat) => actionsFor(position, seat)),
    );
  }

  return {
    onEvent(event) {
      if (event.type !== "relinked" || !table.position) return;
      const link = seatLink(table.position, event.seat);
      if (link) showLink({ ...link, note: "Send it to them. Their old link has stopped working." });
    },

    draw(position) {
      if (position.opened.kind !== "room") return;
      if (position.hand)
        draw(
          $("people"),
          seatList(table, position, (seat) => actionsFor(position, seat)),
        );
      else drawWaitingRoom(position);
      const watch = {
        title: "Link for watching",
        url: table.link("watch"),
        note: "It shows the play and nobody’s hand.",
      };
      draw(
        $("links"),
        table.seat !== null && button("Your private link", () => showLink(privateLink(table))),
        button("Watch link", () => showLink(watch)),
      );
    },
  };
}
