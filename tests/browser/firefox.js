// Three people make a room and play a hand in Firefox. Playwright can drive only its own build of
// Firefox, so this uses Puppeteer. Usage: node firefox.js FIREFOX SITE

import assert from "node:assert/strict";
import { launch } from "puppeteer-core";

const [executablePath, site] = process.argv.slice(2);
const browser = await launch({ browser: "firefox", executablePath });
const errors = [];

async function visit(url) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.on("pageerror", (error) => errors.push(error.message));
  await page.setViewport({ width: 500, height: 800 });
  // A hidden page shows events with no pauses.
  await page.evaluateOnNewDocument(() => {
    Object.defineProperty(document, "hidden", { get: () => true });
  });
  await page.goto(url);
  return page;
}

async function sit(page, name) {
  await page.waitForSelector("#name", { visible: true });
  await page.type("#name", `${name}\n`);
  await page.waitForFunction(() => location.hash.startsWith("#seat="));
}

async function playHand(page) {
  for (;;) {
    const next = await page.waitForSelector("#settlement[open], #hand [data-playable]");
    if (await next.evaluate(({ id }) => id === "settlement")) return;
    await page.bringToFront(); // Firefox presses no button in a window that lacks the focus.
    await next.press("Enter");
    await page.waitForFunction((card) => !card.matches("#hand [data-playable]"), {}, next);
  }
}

try {
  const host = await visit(site);
  await host.waitForSelector("#make:enabled");
  await host.select("#seats", "3");
  await host.click("#quick");
  await Promise.all([host.waitForNavigation(), host.click("#make")]);
  await sit(host, "North");
  await host.locator("[aria-label='QR code: Link for the group']").click();
  await host.waitForSelector("#share img");
  const link = await host.$eval("#share-url", ({ value }) => value);
  await host.keyboard.press("Escape");

  const guests = await Promise.all([visit(link), visit(`${link}.`)]);
  await sit(guests[0], "East");
  await guests[0].reload();
  await sit(guests[1], "South");
  await Promise.all([host, ...guests].map(playHand));
  await guests[0].waitForSelector(".verdict[data-sound='true']");
  assert.deepEqual(errors, []);
  console.log(link.match(/\/t\/(\w+)/)[1]);
} finally {
  await browser.close();
}
