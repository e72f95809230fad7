// Opening a room, a club or a computer table, for which the host may want a password.

import { ApiError, jsonOf, messageOf, request } from "./api.js";
import { $, dialog, draw, field } from "./dom.js";
import { preference, setPreference } from "./storage.js";

/** Returns the server's answer. @param {string} path @param {object} body */
export async function openNew(path, body) {
  const post = async () => {
    const token = preference("token");
    const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
    return jsonOf(await request(path, body, undefined, headers));
  };
  try {
    return await post();
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "unauthorized")) throw error;
    const token = await askForPassword();
    if (!token) throw error;
    setPreference("token", token);
    return post();
  }
}

/** @returns {Promise<string>} The password's token, or nothing if the dialog is cancelled. */
function askForPassword() {
  const [box, input] = [dialog("password"), field("password-text")];
  box.returnValue = input.value = "";
  draw($("password-error"));
  $("password-cancel").onclick = () => box.close();
  $("password-form").onsubmit = async (event) => {
    event.preventDefault();
    try {
      box.close((await jsonOf(await request("token", { password: input.value }))).token);
    } catch (error) {
      draw($("password-error"), messageOf(error));
      input.focus();
    }
  };
  box.showModal();
  return new Promise((resolve) => box.addEventListener("close", () => resolve(box.returnValue)));
}
