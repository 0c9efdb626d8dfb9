// Stands between a page and the real relay, to play the part of a relay that does not exist yet.

/** @import { Page, WebSocketRoute } from "@playwright/test" */
/** @typedef {Record<string, unknown>} Message */

/**
 * Call it before the first visit.
 * @param {Page} page
 */
export async function tamper(page) {
  /** @type {WebSocketRoute | undefined} */
  let latest;
  const socket = {
    /** @type {string[]} Each one that the page has opened. */
    urls: [],
    /** @type {(message: Message) => Message} */
    change: (message) => message,
    /** @param {Message} fields Put into every room from now on. */
    changeRooms(fields) {
      socket.change = (message) => (message.type === "room" ? { ...message, ...fields } : message);
    },
    send: (/** @type {Message} */ message) => latest?.send(JSON.stringify(message)),
    close: (/** @type {number} */ code) => latest?.close({ code }),
  };
  await page.routeWebSocket(/\/socket/, (route) => {
    latest = route;
    socket.urls.push(route.url());
    route
      .connectToServer()
      .onMessage((text) => route.send(JSON.stringify(socket.change(JSON.parse(String(text))))));
  });
  return socket;
}
