// Gives the tests the English catalogue, as the lobby gives a page its reader's.

import { readFileSync } from "node:fs";

const file = new URL(
  "../../services/lobby/popejoan_lobby/web/languages/en-GB.ftl",
  import.meta.url,
);
globalThis.catalogue = { locale: "en-GB", source: readFileSync(file, "utf8") };
