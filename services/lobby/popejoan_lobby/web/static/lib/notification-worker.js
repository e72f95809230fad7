// The service worker, whose one job is to bring a page forward when its notification is tapped.

// The types of a service worker cannot be checked together with those of the pages.
const scope = /** @type {any} */ (self);

/** @param {string} path */
async function bringForward(path) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const pages = await scope.clients.matchAll({ includeUncontrolled: true });
  const page = pages.find(({ url }) => new URL(url).pathname === path);
  await (page ? page.focus() : scope.clients.openWindow(path));
}

scope.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(bringForward(event.notification.tag));
});
