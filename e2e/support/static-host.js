import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { listen } from "./ports.js";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/**
 * Serves a folder as simple static hosts do: files, and 404.html for all else. It has no type for wasm.
 * @param {string} folder
 * @param {string} base
 */
export async function staticHost(folder, base) {
  const fallback = await readFile(path.join(folder, "404.html"));
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const name = pathname.startsWith(base) ? pathname.slice(base.length) || "index.html" : "";
    const content = await readFile(path.join(folder, name)).catch(() => undefined);
    const type = TYPES[content ? path.extname(name) : ".html"] ?? "application/octet-stream";
    response.writeHead(content ? 200 : 404, { "content-type": type }).end(content ?? fallback);
  });
  const url = `http://127.0.0.1:${await listen(server)}${base}`;
  return { url, stop: () => server.close().closeAllConnections() };
}
