// What the forms for a new room and a new club share: #make, #make-error, #retry and #quick.

import { fetchLobby, messageOf, siteUrl } from "./api.js";
import { $, draw, field, onSubmit } from "./dom.js";
import { restoreDraft } from "./drafts.js";

/** Fetch what the host offers, or say why not and offer to try again. @param {(lobby: Lobby) => void} setUp */
export async function withLobby(setUp) {
  $("retry").hidden = true;
  $("retry").onclick = () => withLobby(setUp);
  draw($("make-error"));
  try {
    setUp(await fetchLobby());
  } catch (error) {
    draw($("make-error"), messageOf(error));
    $("retry").hidden = false;
  }
}

/** @param {string} form @param {() => Promise<string>} make  Returns the path to go on to. */
export function onMake(form, make) {
  const enable = () => $("make").removeAttribute("disabled");
  onSubmit(form, async () => {
    // The button stays off while the next page loads, so that a second tap makes nothing more.
    field("make").disabled = true;
    try {
      location.assign(siteUrl(await make()));
    } catch (error) {
      draw($("make-error"), messageOf(error));
      enable();
    }
  });
  addEventListener("pageshow", enable);
  enable();
  restoreDraft(form);
}

/** The fields that both forms have, for a request. */
export function commonFields() {
  return {
    title: field("title").value,
    seats: Number(field("seats").value),
    forced: field("quick").checked ? "automatic" : "manual",
  };
}
