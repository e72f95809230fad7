// Opens the dialog "Is the shuffle fair?". Few people need it, so it is loaded only when asked for.

/** @import { Proof } from "./fairness.js" */

import { toast } from "../lib/toast.js";
import { t } from "../model/wording/catalogue.js";

/** @param {Proof} proof @param {number} [hand] */
export async function showProof(proof, hand) {
  const loaded = await import("./proof-dialog.js").catch(() => null);
  if (loaded) await loaded.openProof(proof, hand);
  else toast(t("fairness-not-loaded"));
}
