// The dialog that asks for the host's password. It is loaded only if the host has one.

import { labels } from "../model/wording/password.js";
import { jsonOf, messageOf, request } from "./api.js";
import { $, button, dialog, draw, field, h, onSubmit } from "./dom.js";

/** @returns {Promise<string>} The password's token, or nothing if the dialog is cancelled. */
export function askForPassword() {
  const input = h("input", {
    id: "password-text",
    type: "password",
    autocomplete: "current-password",
    enterkeyhint: "go",
    "aria-describedby": "password-error",
    required: true,
  });
  document.body.append(
    h(
      "dialog.paper",
      { id: "password", "aria-labelledby": "password-title" },
      h("h2", { id: "password-title" }, labels.title),
      h(
        "form",
        { id: "password-form" },
        h("label", {}, labels.password, input),
        h("p.aside", {}, labels.why),
        h("p.error", { id: "password-error", role: "alert" }),
        h(
          "p.dialog-footer",
          {},
          h("button.primary", {}, labels.go),
          button(labels.cancel, () => box.close()),
        ),
      ),
    ),
  );
  const box = dialog("password");
  onSubmit("password-form", async () => {
    try {
      const password = field("password-text").value;
      box.close((await jsonOf(await request("token", { password }))).token);
    } catch (error) {
      draw($("password-error"), messageOf(error));
      field("password-text").focus();
    }
  });
  box.showModal();
  return new Promise((resolve) => {
    box.onclose = () => {
      box.remove();
      resolve(box.returnValue);
    };
  });
}
