// Retires the service worker of a release that was once served on this origin, and reloads its tabs.

addEventListener("install", () => self.skipWaiting());

addEventListener("activate", (event) => event.waitUntil(retire()));

async function retire() {
  await self.registration.unregister();
  // Not waited for: a navigation waits until this worker is active.
  for (const tab of await self.clients.matchAll({ type: "window" })) void tab.navigate(tab.url);
}
