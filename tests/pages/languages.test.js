import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

/** The module reads the page's catalogue once, so each language needs its own copy. */
async function inLanguage(locale) {
  const web = new URL("../../services/lobby/popejoan_lobby/web/", import.meta.url);
  const source = readFileSync(new URL(`languages/${locale}.ftl`, web), "utf8");
  globalThis.catalogue = { locale, source };
  return import(new URL(`static/model/wording/catalogue.js?${locale}`, web));
}

for (const [locale, plays, costs] of [
  [
    "fr",
    ["Vous jouez l’as de pique.", "Nord joue la dame de cœur.", "Nord joue le dix de trèfle."],
    ["coûte 1 jeton", "coûte 1,5 jeton", "coûte 2 jetons"],
  ],
  [
    "de",
    ["Du legst Pik-Ass.", "Nord legt Herz-Dame.", "Nord legt Kreuz-Zehn."],
    ["verschenkt 1 Chip", "verschenkt 1,5 Chips", "verschenkt 2 Chips"],
  ],
  [
    "es",
    [
      "Juegas el as de picas.",
      "Nord juega la reina de corazones.",
      "Nord juega el diez de tréboles.",
    ],
    ["regala 1 ficha", "regala 1,5 fichas", "regala 2 fichas"],
  ],
]) {
  test(`${locale} has its own genders, plurals and decimals`, async () => {
    const { t } = await inLanguage(locale);
    const play = (card) => t("history-plays", { name: "Nord", you: card === "AS", card });
    assert.deepEqual(["AS", "QH", "TC"].map(play), plays);
    assert.deepEqual(
      [1, 1.5, 2].map((counters) => t("review-costs", { counters })),
      costs,
    );
  });
}

test("a language can tell one pot from several", async () => {
  const { t } = await inLanguage("de");
  const takes = (pots, count) => t("reason-effect-takes", { pots, count });
  assert.equal(takes("Ass", 1), "gewinnt den Topf Ass");
  assert.equal(takes("Dame und Intrige", 2), "gewinnt die Töpfe Dame und Intrige");
});
