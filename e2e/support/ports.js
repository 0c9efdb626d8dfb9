import { once } from "node:events";
import { createServer } from "node:net";

/**
 * Starts a server on a free port of the loopback address, and returns the port.
 * @param {import("node:net").Server} server
 */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

export async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}
