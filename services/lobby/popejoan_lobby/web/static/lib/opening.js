// Opening a room, a club or a computer table, for which the host may want a password.

import { ApiError, failAsUnreachable, jsonOf, request } from "./api.js";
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
    const { askForPassword } = await import("./password.js").catch(failAsUnreachable);
    const token = await askForPassword();
    if (!token) throw error;
    setPreference("token", token);
    return post();
  }
}
