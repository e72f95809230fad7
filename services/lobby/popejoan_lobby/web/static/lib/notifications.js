// The system's notifications. Phones show them only through a service worker.

import { siteUrl } from "./api.js";

// The address has no version in it, so that an upgrade leaves no second worker behind.
const WORKER = siteUrl("static/any/lib/notification-worker.js");

/** Each change waits for the one before, so that a call cannot outlast its withdrawal. */
let worker = register().catch(() => undefined);

async function register() {
  // The page's policy takes a script's address only as a trusted type.
  const { trustedTypes } = /** @type {any} */ (window);
  const policy = trustedTypes?.createPolicy("worker", { createScriptURL: () => WORKER });
  const registration = await navigator.serviceWorker.register(
    policy?.createScriptURL("") ?? WORKER,
  );
  const starting = registration.installing ?? registration.waiting;
  while (starting && !registration.active && starting.state !== "redundant") {
    await new Promise((resolve) => starting.addEventListener("statechange", resolve));
  }
  return registration;
}

/** Replace this page's notification, or with no text take it away. @param {string} [text] */
export function setNotification(text) {
  const tag = location.pathname;
  const icon = new URL("../pictures/icon-192.png", import.meta.url).href;
  worker = worker.then(async (registration) => {
    for (const shown of (await registration?.getNotifications({ tag })) ?? []) shown.close();
    // Permission may have been taken back since the page asked.
    if (text) await registration?.showNotification(text, { tag, icon }).catch(() => {});
    return registration;
  });
}

document.addEventListener("visibilitychange", () => document.hidden || setNotification());
addEventListener("pagehide", () => setNotification());
